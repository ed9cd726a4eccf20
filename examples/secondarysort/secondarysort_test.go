package secondarysort

import (
	"cmp"
	"math"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

func TestJob(t *testing.T) {
	mrtest.Run(t, Job, mrtest.Lines("5 1", "3", "5 -2")).Want(string(rule), "3\t0", string(rule), "5\t-2", "5\t1")
	mrtest.CheckJob(t, Job, mrtest.Files("sample.txt"))
}

func TestIntPair(t *testing.T) {
	pairs := []IntPair{{math.MinInt32, 1}, {-1, 0}, {0, -1}, {0, 1}, {math.MaxInt32, 0}}
	mrtest.CheckWritable(t, pairs...)
	mrtest.CheckComparator(t, mapreduce.RawComparatorFunc[IntPair](compareFirst), func(a, b IntPair) int { return cmp.Compare(a.First, b.First) }, pairs)
}
