package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// output is one of the two things compared.
type output struct {
	fsys  filesystem.FileSystem
	path  filesystem.Path
	parts []*part
	// isPart is set if the path is not a job's directory but one file or MapFile.
	isPart bool
}

// part is a file, or the data of a MapFile.
type part struct {
	name    string // within the output
	file    filesystem.FileStatus
	mapFile bool
	filter  *filesystem.FileStatus // of a BloomMapFile

	series string // what the parts of one named output share: "part" of part-r-00003
	task   int    // 3 of part-r-00003, or -1
	tasks  int    // how many the series seems to have had

	format  string // known once it has been opened
	records int64  // known once it has been read
}

func listOutput(ctx context.Context, c *conf.Configuration, name string, unfinished bool) (*output, error) {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return nil, err
	}
	o := new(output)
	if o.fsys, o.path, err = filesystem.Get(ctx, c, path); err != nil {
		return nil, err
	}
	status, err := o.fsys.Stat(ctx, o.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: No such file or directory", o.path)
	}
	if err == nil {
		err = listing.Walk(ctx, o.fsys, status, func(entry *listing.Entry) error { return o.add(entry, unfinished) })
	}
	o.numberParts()
	return o, err
}

// add takes an entry as a part if it is a file or a MapFile. Any other directory is
// left for the walk to enter.
func (o *output) add(entry *listing.Entry, unfinished bool) error {
	has := func(name string) bool {
		return slices.ContainsFunc(entry.Children, func(e filesystem.FileStatus) bool { return e.Path.Name() == name })
	}
	hasTemporary, hasSuccess := has(layout.Temporary), has(layout.Success)
	entry.DropHidden()
	entry.Children = datafile.WithoutLZOIndexes(entry.Children)
	data, hasData := mapdir.FindData(entry.Children)
	mapFile := hasData && has(mapdir.Index) && len(mapdir.WithoutIndex(slices.Clone(entry.Children))) == 1

	const remedy = "-unfinished compares it anyway"
	switch {
	case !unfinished && hasTemporary:
		return fmt.Errorf("%s has a _temporary, so its job is running or has failed; %s", entry.Path, remedy)
	case mapFile || !entry.IsDir:
		p := &part{name: cmp.Or(entry.Relative, entry.Path.Name()), file: entry.FileStatus, mapFile: mapFile}
		if mapFile {
			p.file = data
			if i := slices.IndexFunc(entry.Children, func(e filesystem.FileStatus) bool { return e.Path.Name() == mapdir.Bloom }); i >= 0 {
				p.filter = &entry.Children[i]
			}
		}
		o.parts, o.isPart = append(o.parts, p), entry.IsRoot()
		entry.Children = nil
	case !unfinished && entry.IsRoot() && !hasSuccess:
		return fmt.Errorf("%s has no _SUCCESS, so its job may not have finished; %s", entry.Path, remedy)
	}
	return nil
}

var taskName = regexp.MustCompile(`^(.*?)(?:-[mr])?-(\d{5,9})(\.[^/]*)?$`)

// numberParts counts tasks by the highest number, since lazy output leaves gaps.
func (o *output) numberParts() {
	tasks := make(map[string]int)
	for _, p := range o.parts {
		p.series, p.task = p.plainName(), -1
		if m := taskName.FindStringSubmatch(p.series); m != nil {
			p.series = m[1] + m[3]
			p.task, _ = strconv.Atoi(m[2]) // It has nine digits at most.
			tasks[p.series] = max(tasks[p.series], p.task+1)
		}
	}
	for _, p := range o.parts {
		p.tasks = tasks[p.series]
	}
}

// tableExtension includes the codec's name, which Parquet and ORC put before their own.
var tableExtension = regexp.MustCompile(`(\.(snappy|gz|zlib|zstd|lz4|lz4raw|lz4hadoop|lzo|br|brotli))?\.(avro|parquet|orc)$`)

// plainName is the name without the extension of a codec, or of a table's format.
func (p *part) plainName() string {
	if found := tableExtension.FindString(p.name); found != "" {
		return strings.TrimSuffix(p.name, found)
	}
	codec, err := compress.ByExtension(p.name)
	if err != nil {
		return p.name
	}
	return strings.TrimSuffix(p.name, codec.Extension())
}

// pair is a part of A and its counterpart in B. Either may be nil.
type pair struct {
	parts [2]*part
	// agreed counts the records that both start with, and equal says that there are no others.
	agreed int64
	equal  bool

	otherFilter bool
}

func (p *pair) either() *part { return cmp.Or(p.parts[sideA], p.parts[sideB]) }

// pairParts pairs parts of the same name, and then by less and less of the name.
func pairParts(outputs [2]*output) ([]*pair, error) {
	a, b := outputs[sideA], outputs[sideB]
	if a.isPart || b.isPart {
		if len(a.parts) != 1 || len(b.parts) != 1 {
			return nil, fmt.Errorf("cannot compare one part with a directory of %d: name two parts or two directories", len(a.parts)+len(b.parts)-1)
		}
		return []*pair{{parts: [2]*part{a.parts[0], b.parts[0]}}}, nil
	}
	var pairs []*pair
	left := [2][]*part{a.parts, b.parts}
	for _, id := range []func(*part) string{
		func(p *part) string { return p.name },
		(*part).plainName,
		func(p *part) string { return fmt.Sprint(p.series, "/", p.task) },
	} {
		byID := make(map[string]*pair)
		var unpaired [2][]*part
		for side, parts := range left {
			for _, p := range parts {
				if byID[id(p)] == nil {
					byID[id(p)] = new(pair)
				}
				if slot := &byID[id(p)].parts[side]; *slot == nil {
					*slot = p
				}
			}
		}
		for side, parts := range left {
			for _, p := range parts {
				if found := byID[id(p)]; found.parts[side] != p || found.parts[1-side] == nil {
					unpaired[side] = append(unpaired[side], p)
				}
			}
		}
		maps.DeleteFunc(byID, func(_ string, p *pair) bool { return slices.Contains(p.parts[:], nil) })
		pairs, left = slices.AppendSeq(pairs, maps.Values(byID)), unpaired
	}
	for side, parts := range left {
		for _, p := range parts {
			lone := new(pair)
			lone.parts[side] = p
			pairs = append(pairs, lone)
		}
	}
	slices.SortFunc(pairs, func(x, y *pair) int {
		p, q := x.either(), y.either()
		return cmp.Or(cmp.Compare(p.series, q.series), cmp.Compare(p.task, q.task), cmp.Compare(p.name, q.name))
	})
	return pairs, nil
}

var taskKind = regexp.MustCompile(`-([mr])-\d{5,9}(\.[^/]*)?$`)

// writers tells which kinds of task may have written the parts that differ. A name of the old
// API, such as part-00000, does not show that.
func (c *comparison) writers() (byMaps, byReducers bool) {
	for _, p := range c.pairs {
		for _, part := range p.parts {
			if part == nil || p.equal {
				continue
			}
			if m := taskKind.FindStringSubmatch(part.name); m != nil {
				byMaps, byReducers = byMaps || m[1] == "m", byReducers || m[1] == "r"
			}
		}
	}
	if !byMaps && !byReducers {
		return true, true
	}
	return byMaps, byReducers
}
