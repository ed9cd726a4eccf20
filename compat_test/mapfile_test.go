package compat

import (
	"fmt"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
)

// mapFileLookUps returns MapFiles of the even numbers from 10 to 2008, and look-ups in them.
func mapFileLookUps() (writes, lookUps []seqQuestion) {
	// The index has 0010, 0266 and 0522.
	keys := []string{"2008", "", "0009", "0010", "0011", "0264", "0265", "0266", "0267", "1001", "0522", "0521", "2007", "2009", "0012"}
	for _, q := range []seqQuestion{
		seqWrite("map/NONE", seqNone, compress.None),
		seqWrite("map/RECORD", seqRecord, compress.LZ4),
		seqWrite("map/BLOCK", seqBlock, compress.Snappy),
	} {
		q.Via, q.First, q.Step, q.Runs, q.Conf = "MapFile", 10, 2, []seqRun{{1000, 4, 4}}, jobConf{seqBlockSizeKey: "900"}
		writes, lookUps = append(writes, q), append(lookUps, seqQuestion{Op: "closest", Path: q.Path, Keys: keys})
		if q.Compression != seqBlock { // There Hadoop seeks into a block, and finds "File is corrupt!".
			lookUps = append(lookUps, seqQuestion{Op: "closest", Path: q.Path, Keys: keys, Before: true})
		}
	}
	return writes, lookUps
}

func TestMapFileLookUps(t *testing.T) {
	writes, lookUps := mapFileLookUps()
	seqCheckRecorded(t, "mapfile_lookups", append(writes, lookUps...))
}

func TestMapFileLayout(t *testing.T) {
	many := []seqRun{{300, 3, 1}}
	var questions []seqQuestion
	for name, q := range []seqQuestion{
		{Via: "MapFileOutputFormat"},
		{Via: "MapFileOutputFormat", Runs: many, IntKeys: true},
		{Via: "MapFileOutputFormat", Runs: many, Conf: jobConf{"io.map.index.interval": "100"}},
		{Via: "MapFileOutputFormat", Runs: []seqRun{{3, 1, 1}}, Conf: jobConf{"io.map.index.interval": "0"}},
		{Via: "MapFile", Runs: []seqRun{{600, 3, 400}}, Compression: seqNone, Metadata: map[string]string{"a": "b"}},
		{Via: "MapFile", Runs: many, Compression: seqNone, IntKeys: true, First: -150},
		{Via: "MapFile", Runs: many, Compression: seqNone, SameKey: true},
		{Via: "MapFile", Runs: many, Compression: seqNone, First: 299, Step: -1},
	} {
		q.Op, q.Path = "write", fmt.Sprint(name)
		questions = append(questions, q.then("index")...)
		questions = append(questions, seqQuestion{Op: "describe", Path: q.Path + "/data"})
		questions = append(questions, seqQuestion{Op: "read", Path: q.Path + "/index"})
	}
	seqCheckRecorded(t, "mapfile_layout", questions)
}
