//go:build hadoop

package compat

import (
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/compress"
)

func seqIn(dir string, questions []seqQuestion) []seqQuestion {
	return writableMap(func(q seqQuestion) seqQuestion { return q.in(dir) }, questions...)
}

// seqEveryKind returns writes with each codec and kind of compression, questions whose
// answers do not depend on the writer, and questions whose answers may.
func seqEveryKind(t *testing.T) (writes, checks, readings []seqQuestion) {
	rng := hadoop.Rand(t)
	// A key and a value longer than a chunk, among short ones. Each record costs bzip2 a stream.
	writes = seqKinds("kinds/", seqRun{20, 9, 0}, seqRun{1, 9, 550_000 + rng.IntN(100_000)}, seqRun{30, 9, 1 + rng.IntN(9000)}, seqRun{1, 270_000, 1})
	for i := range writes {
		q := &writes[i]
		q.First, q.Conf, q.Metadata = rng.IntN(1e6), jobConf{seqBlockSizeKey: "70000"}, map[string]string{"by": "中"}
		readings = append(readings, seqQuestion{Op: "splits", Path: q.Path, Conf: jobConf{seqMaxSplitKey: "1"}})
	}
	for _, q := range seqKinds("null/", seqRun{3, 1, 0}) {
		q.IntKeys, q.NullValues = true, true
		writes = append(writes, q)
	}
	// This one spans blocks of HDFS.
	long := seqWrite("long", seqBlock, compress.Snappy, seqRun{40_000, 9, 100})
	long.Conf = jobConf{seqBlockSizeKey: "100000"}
	writes = append(writes, long)
	// 0 comes first, because there Hadoop's sync keeps the records of the last block.
	readings = append(readings, seqQuestion{Op: "splits", Path: long.Path},
		seqQuestion{Op: "sync", Path: long.Path, Offsets: []int64{0, 1<<20 + rng.Int64N(1<<20), 1 << 20, 200 + rng.Int64N(2<<20), 1 << 40}})

	for _, q := range writes {
		checks = append(checks, seqQuestion{Op: "read", Path: q.Path})
	}
	return writes, append(checks, seqQuestion{Op: "describe", Path: "kinds/NONE"}), readings
}

// Each side writes a directory, appends to the other's files and runs jobs on them.
// Then both read both directories.
func TestSequenceFilesBothWaysOnHDFS(t *testing.T) {
	writes, checks, readings := seqEveryKind(t)
	appended, appends := seqAppends()
	mapFiles, lookUps := mapFileLookUps()
	inputs, jobs, outputs := seqJobs()
	writes, checks = slices.Concat(writes, appended, mapFiles, inputs), slices.Concat(checks, lookUps, outputs)
	for _, q := range appends {
		checks = append(checks, seqQuestion{Op: "read", Path: q.Path})
	}
	crossings := slices.Concat(appends, jobs)

	c := cluster.Shared(t)
	settings, probe := hdfsConf(t, c, jobConf{"dfs.blocksize": "1m"}), c.Probe(seqProbe.Class)
	goDir, javaDir := c.TempDir(t), c.TempDir(t)
	inGo := func(questions []seqQuestion) []seqAnswer {
		return writableMap(func(q seqQuestion) seqAnswer { return q.ours(t, settings) }, questions...)
	}
	wantSame := func(questions []seqQuestion, want, got []seqAnswer) {
		t.Helper()
		for i, q := range questions {
			if seqWantSame(t, q, want[i], got[i]); want[i].Exception != "" {
				t.Errorf("%s %s: %s", q.Op, q.Path, want[i].Exception)
			}
		}
	}

	ours := inGo(seqIn(goDir, writes))
	hadoops := hadoop.Live[seqAnswer](t, probe, slices.Concat(seqIn(javaDir, writes), seqIn(goDir, crossings)))
	ours = append(ours, inGo(seqIn(javaDir, crossings))...)
	wantSame(slices.Concat(writes, crossings), hadoops, ours)

	each := slices.Concat(checks, readings)
	both := slices.Concat(seqIn(javaDir, each), seqIn(goDir, each))
	hadoops = hadoop.Live[seqAnswer](t, probe, both)
	wantSame(both, hadoops, inGo(both))
	wantSame(checks, hadoops, hadoops[len(each):])
}
