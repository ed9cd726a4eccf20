//go:build hadoop

package formats

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/seqfile"
)

var rounds = flag.Int("formats.rounds", 1, "how many times as many random questions to ask")

// largeSequenceFile has several splits, unless it packs well.
func largeSequenceFile(t *testing.T, random *rand.Rand) reading {
	options := seqfile.Options{Compression: pick(random, seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression), BlockSize: 20_000}
	return asTextOrBinary(random, randomSequenceFile(t, random, 15_000, options))
}

func TestRandomReading(t *testing.T) {
	random := hadoop.Rand(t)
	questions := draw(t, random, 60**rounds, smallSequenceFile, filtered, xmlRecords, flatJoin, nestedJoin)
	questions = append(questions, draw(t, random, 3**rounds, largeSequenceFile)...)
	compareReadings(t, questions, hadoop.Live[result](t, readProbe, questions))
}

func TestRandomWriting(t *testing.T) {
	questions := draw(t, hadoop.Rand(t), 4**rounds, multipleJob, namedJob, binaryJob, joinJob)
	compareWritings(t, questions, hadoop.Live[outcome](t, writeProbe, questions))
}

func TestRandomJoinsWarnOfOtherRecords(t *testing.T) {
	questions := draw(t, hadoop.Rand(t), 60**rounds, repeatedJoin)
	compareWarnings(t, questions, hadoop.Live[result](t, readProbe, questions))
}
