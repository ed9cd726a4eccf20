package s3

var (
	refused = outcome{Error: "refused"}
	exists  = outcome{Error: "exists"}
)

func gives(lines ...string) outcome  { return outcome{Lines: lines} }
func does(changes ...string) outcome { return outcome{Changes: changes} }

// differences holds, by layout and step, what Howdah does on purpose in place of what Hadoop does.
var differences = map[string]map[string]outcome{
	// The root is a directory like any other.
	"empty bucket": {"create ": exists},

	"no markers": {
		"create ": exists,
		// On every file system, Rename refuses a destination that exists.
		"rename top d":   exists,
		"rename top top": exists,
	},
	"markers": {
		"rename one empty":   exists,
		"rename one/f empty": exists,
		// The directory's own marker moves too.
		"rename d new": does("+new/ 0", "+new/f 1", "+new/sub/ 0", "-d/ 0", "-d/f 1", "-d/sub/ 0"),
	},
	"markers with content": {
		"rename d new": does("+new/ 7", "+new/f 1", "-d/ 7", "-d/f 1"),
	},

	// Hadoop leaves behind the keys that it hides, and so the directory stays.
	"folder keys": {
		"delete d":    does("-d/f 1", "-d/full_$folder$ 7", "-d/sub_$folder$ 0"),
		"delete only": does("-only/sub_$folder$ 0"),
		"rename d new": does(
			"+new/f 1", "+new/full_$folder$ 7", "+new/sub_$folder$ 0",
			"-d/f 1", "-d/full_$folder$ 7", "-d/sub_$folder$ 0"),
		"rename only new": does("+new/sub_$folder$ 0", "-only/sub_$folder$ 0"),
	},

	"keys that are prefixes": {
		// ListStatus goes by Stat, to which the path is a file. List gives the children, as Hadoop does.
		"list in/full":  gives("s3a://BUCKET/in/full has 1 in blocks of 33554432"),
		"list in/empty": gives("s3a://BUCKET/in/empty has 0 in blocks of 33554432"),
		// Hadoop opens the object for the directory's split, and so reads its first line twice.
		"splits in": refused,
		// Hadoop refuses this parent, although it lets mkdirs and create use it.
		"rename in/full-1 in/full/new": does("+in/full/new 3", "-in/full-1 3"),
	},
	"a key beside its marker": {
		"recursive-splits in": gives("s3a://BUCKET/in/a:0+1"), // Hadoop reads it twice.
	},

	// Hadoop passes over these keys in silence, so that a job misses their records.
	"keys that no path names": {
		"list slashes":       refused,
		"list dot":           refused,
		"splits slashes":     refused,
		"splits dot":         refused,
		"delete slashes":     does("-slashes//f 1", "-slashes/g 2"),
		"delete dot":         does("-dot/./f 3"),
		"rename slashes new": does("+new//f 1", "+new/g 2", "-slashes//f 1", "-slashes/g 2"),
	},

	// Hadoop takes what is before the colon for a scheme.
	"colons": {
		"glob files/*": gives("s3a://BUCKET/files/12:30:00 has 8 in blocks of 33554432", "s3a://BUCKET/files/a:b has 3 in blocks of 33554432"),
	},
}
