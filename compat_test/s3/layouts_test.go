package s3

import (
	"slices"
	"strings"
)

// A layout is the content of a bucket, and steps that each start from it.
type layout struct {
	Name  string   `json:"name"`
	Conf  settings `json:"conf,omitempty"`
	Keys  objects  `json:"keys,omitempty"`
	Steps []step   `json:"steps"`
}

// A step is an operation and its paths, which are keys unless they have a scheme.
type step []string

// each returns a step for each of the operations, which spaces separate, on each of the paths.
func each(operations string, paths ...string) (steps []step) {
	for _, path := range paths {
		for operation := range strings.FieldsSeq(operations) {
			steps = append(steps, step{operation, path})
		}
	}
	return steps
}

// renames takes a source and a destination in turn.
func renames(paths ...string) (steps []step) {
	for pair := range slices.Chunk(paths, 2) {
		steps = append(steps, step{"rename", pair[0], pair[1]})
	}
	return steps
}

const (
	looks       = "stat list glob read splits recursive-splits output"
	changes     = "mkdirs create delete"
	bothSplits  = "splits recursive-splits"
	everything  = looks + " " + changes
	ignoreDirs  = "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs"
	blockSize   = "fs.s3a.block.size"
	onFileAlone = "stat glob read splits recursive-splits output " + changes
)

var layouts = []layout{
	{Name: "empty bucket", Steps: slices.Concat(
		each(everything, "", "none"),
		each("mkdirs create", "x/y/z"),
		each("glob", "*", "none/*"),
		renames("none", "x"),
	)},
	{
		Name: "no markers",
		Keys: objects{"top": "1", "d/f": "22", "d/g": "333", "d/sub/h": "4444", "d-1": "5", "d0": "6", "only/deep/f": "7"},
		Steps: slices.Concat(
			each(everything, "", "d", "only/deep", "to", "top/below"),
			each(onFileAlone, "top", "only/deep/f"),
			each("stat", "d/", "top/", "d//f", "d/./f", "d/sub/../f"),
			each("mkdirs create", "top/far/below", "d/new"),
			each("glob "+bothSplits, "*", "d*", "*/*", "*/*/*", "d/[fs]*", "{top,d/sub,none}", "*/f", "*/deep/f", "top/*", "x*"),
			renames(
				"top", "new", "top", "d/new", "top", "none/new", "top", "d/f", "top", "d", "top", "top", "top", "d0/new",
				"d", "new", "d", "only/new", "d", "none/new", "d", "top", "d", "only", "d", "d", "d", "d/sub/new", "d", "dd",
				"only/deep/f", "new", "only/deep", "new", "", "new",
			),
		),
	},
	{
		Name: "markers",
		Keys: objects{"empty/": "", "d/": "", "d/f": "1", "d/sub/": "", "nest/in/": "", "one/": "", "one/f": "22"},
		Steps: slices.Concat(
			each(everything, "empty", "d", "nest"),
			each("list glob", ""),
			each("glob "+bothSplits, "*", "*/*", "empty/*"),
			each("delete", "one/f", "nest/in", "d/sub"),
			each("mkdirs create", "empty/new"),
			renames("empty", "new", "d", "new", "nest", "new", "nest/in", "new", "one/f", "empty/f", "one", "empty", "one/f", "empty"),
		),
	},
	{
		Name: "markers with content",
		Keys: objects{"alone/": "content", "d/": "content", "d/f": "1", "in/sub/": "content", "in/f": "22"},
		Steps: slices.Concat(
			each(everything, "alone", "d"),
			each("list "+bothSplits, "", "in"),
			each("glob", "*", "*/*"),
			renames("alone", "new", "d", "new", "in", "new"),
		),
	},
	{
		Name: "folder keys",
		Keys: objects{
			"alone_$folder$": "", "d_$folder$": "", "d/f": "1", "d/sub_$folder$": "", "d/full_$folder$": "content",
			"only/sub_$folder$": "",
		},
		Steps: slices.Concat(
			each(everything, "alone", "d", "only"),
			each("stat read glob splits delete", "alone_$folder$", "d/full_$folder$"),
			each("list recursive-splits", ""),
			each("glob", "*", "*/*"),
			renames("d", "new", "only", "new"),
		),
	},
	{
		Name: "keys that are prefixes",
		Keys: objects{
			"in/full": "1", "in/full/f": "22", "in/full-1": "333", "in/empty": "", "in/empty/f": "4444",
		},
		Steps: slices.Concat(
			each(everything, "in/full", "in/empty", "in"),
			each(onFileAlone, "in/full/f"),
			each("glob "+bothSplits, "in/*", "in/*/*", "in/*/f", "in/full/*", "in/empty/*"),
			each("mkdirs create", "in/full/new"),
			renames("in/full", "new", "in/empty", "new", "in", "new", "in/full/f", "new", "in/full-1", "in/full/new"),
		),
	},
	{
		Name:  "a key beside its marker",
		Keys:  objects{"in/a": "1", "in/a/": ""},
		Steps: slices.Concat(each(everything, "in/a"), each("list recursive-splits", "in")),
	},
	{
		Name:  "skipped subdirectories",
		Conf:  settings{ignoreDirs: "true"},
		Keys:  objects{"in/f": "1", "in/sub/g": "22", "in/marked/": "", "in/both": "333", "in/both/f": "4444"},
		Steps: each("splits", "in", "in/*"),
	},
	{
		Name: "empty and hidden objects",
		Keys: objects{
			"in/empty": "", "in/f": "1", "in/_SUCCESS": "", "in/.f.crc": "22", "in/_temporary/0/f": "333",
			"in/__magic_job-1/f": "4444", "done/_SUCCESS": "",
		},
		Steps: slices.Concat(
			each(onFileAlone, "in/empty"),
			each(looks, "in", "done"),
			each("glob "+bothSplits, "in/*", "in/_*", "in/_temporary", "in/_temporary/0"),
			renames("in/empty", "new", "done", "new"),
		),
	},
	{
		Name: "blocks",
		Conf: settings{blockSize: "1k"},
		Keys: objects{
			"in/one": strings.Repeat("x", 1024), "in/within the slop": strings.Repeat("x", 1126),
			"in/two": strings.Repeat("x", 1127), "in/whole.gz": strings.Repeat("x", 1127),
		},
		Steps: slices.Concat(each("list splits", "in"), each("stat", "in/one")),
	},
	{
		// Among splits of one size, their order decides which map reads which.
		Name: "order",
		Keys: objects{
			"in/b": "1", "in/a/f": "1", "in/a-1/f": "1", "in/a.1": "1", "in/a0/z": "1", "in/a0/m/f": "1", "in/Z": "1",
			"flat/\uff5e": "1", "flat/🐘": "1", "flat/z": "1",
		},
		Steps: slices.Concat(each("recursive-splits", "in"), each("glob "+bothSplits, "flat", "flat/*", "in/a*", "in/*/f")),
	},
	{
		Name: "the scheme s3",
		Keys: objects{"d/f": "1", "d/sub/g": "22"},
		Steps: slices.Concat(
			each("stat list recursive-splits output", "s3://BUCKET/d", "s3://BUCKET/"),
			each("glob read", "s3://BUCKET/d/f"),
			each("glob", "s3://BUCKET/*/*"),
			each("create mkdirs", "s3://BUCKET/new"),
			each("list", "s3a://BUCKET"),
		),
	},
	{
		Name: "keys that no path names",
		Keys: objects{"slashes//f": "1", "slashes/g": "22", "dot/./f": "333"},
		Steps: slices.Concat(
			each("stat list delete splits", "slashes", "dot"), // Hadoop's recursive listing would not end.
			each("read", "slashes//f"),
			renames("slashes", "new"),
		),
	},
	namesLayout("odd names", oddNames, slices.Concat(wholeDirectories, each("glob", "files/*", "files/a?b", "dirs/*/f"))),
	namesLayout("colons", colonNames, slices.Concat(wholeDirectories, each("glob", "files/*"))),
	namesLayout("characters that XML forbids", unlistableNames, nil),
}

var wholeDirectories = slices.Concat(each("list recursive-splits delete", "files", "dirs"), renames("files", "new"))

// namesLayout has each name as that of a file and of a directory.
func namesLayout(title string, names []string, further []step) layout {
	l := layout{Name: title, Keys: objects{}}
	for _, name := range names {
		l.Keys["files/"+name], l.Keys["dirs/"+name+"/f"] = name, "1"
		l.Steps = append(l.Steps, step{"read", "files/" + name}, step{"stat", "dirs/" + name})
	}
	l.Steps = append(l.Steps, further...)
	return l
}
