// Package recipe draws a random job from a seed: its types, classes, settings and input.
//
// Package twin builds the job in Go, and the classes in the directory java build it for Hadoop.
// Hadoop fixes neither the order of a key's values nor how often a combiner runs, so a job is
// drawn such that its output depends on neither.
package recipe

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Recipe describes a job. The classes of Hadoop's library are named in Settings, and those that a
// user would write are named in fields, where "" stands for none.
type Recipe struct {
	Seed   uint64
	OldAPI bool
	// Key and Value are the Java classes of the map output.
	Key, Value string
	// Keys and Values are the pools that records are taken from, serialized. No key is there twice.
	Keys, Values [][]byte
	// ValuesFollowKeys gives each key just one value, so that the order of its values cannot show.
	ValuesFollowKeys bool

	// Mapper is the [Shape] of the records that the mapper reads. It seeds a generator with a
	// digest of each record, and writes up to Fanout records from the pools.
	Mapper Shape
	Fanout int
	// MapRun and ReduceRun are what takes the place of the usual method run, such as "stops early".
	MapRun, ReduceRun string
	// ShowsTask adds the number of the map to each digest.
	ShowsTask bool
	// WritesInCleanup adds a record that depends on how many the map has read.
	WritesInCleanup bool
	// SideOutput has the mapper write to a named output too.
	SideOutput bool
	// Counts has the mapper and the reducer keep counters of their own.
	Counts bool

	Partitioner string
	// Cuts are the keys of the partition file of a total order, which each side sorts by itself.
	Cuts [][]byte
	// Sort, Group and CombinerGroup are comparators. Those that start with "raw" compare bytes.
	Sort, Group, CombinerGroup string
	// Ties tells that the sort calls some keys equal that are not the same, so that their order is open.
	Ties              bool
	Combiner, Reducer string

	// ChoosesFiles has the output format of the old API send each record to a file that depends on its key.
	ChoosesFiles bool

	// ThrowIn is the method that fails, such as "map" or "reduce cleanup". One that is called for each
	// record or group fails about once in FailEvery calls. In Go it returns an error, unless it Panics.
	ThrowIn   string
	FailEvery int
	Panics    bool
	// OutputExists has the output directory made before the job.
	OutputExists bool

	Settings map[string]string
	// Files are the input, and Inputs are the job's paths. Both are relative to one directory.
	Files  map[string][]byte `json:"-"`
	Inputs []string

	// Features lists the choices that were made, for people to read.
	Features []Feature `json:"-"`
}

// Shape names the types of the records that an input format gives.
type Shape string

// The shapes that mappers read.
const (
	LongText  Shape = "Long, Text"
	TextText  Shape = "Text, Text"
	LongBytes Shape = "Long, Bytes"

	// No mapper reads these records but the identity.
	bytesBytes Shape = "Bytes, Bytes"
)

// Feature is one choice, such as "gzip" for the topic "output codec".
type Feature struct{ Topic, Choice string }

// Has tells whether a choice was made.
func (r *Recipe) Has(topic, choice string) bool {
	return slices.Contains(r.Features, Feature{topic, choice})
}

// String describes the job, in indented lines.
func (r *Recipe) String() string {
	var text strings.Builder
	for _, feature := range r.Features {
		fmt.Fprintf(&text, "    %s: %s\n", feature.Topic, feature.Choice)
	}
	for _, key := range slices.Sorted(maps.Keys(r.Settings)) {
		fmt.Fprintf(&text, "    -D %s=%q\n", key, r.Settings[key])
	}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		fmt.Fprintf(&text, "    file %s: %d bytes\n", name, len(r.Files[name]))
	}
	return text.String()
}

// WriteInput writes the job's files below dir.
func (r *Recipe) WriteInput(dir string) error {
	for name, data := range r.Files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
