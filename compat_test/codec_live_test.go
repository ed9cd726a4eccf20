//go:build hadoop

package compat

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/io/compress"
)

func codecRandomText(rng *rand.Rand, size int) codecText {
	text := make([]byte, size)
	for i := range text {
		text[i] = ' ' + byte(rng.IntN(95))
	}
	return codecText{string(text), 1}
}

func TestCodecsBothWaysLive(t *testing.T) {
	rng := hadoop.Rand(t)
	// Records longer than a chunk: one that does not compress, and one that compresses too well.
	records := [][2]codecText{{{"noise", 1}, codecRandomText(rng, 600_000)}, {{"runs", 1}, {"abc", 100_000}}}
	for range 3000 {
		records = append(records, [2]codecText{codecRandomText(rng, rng.IntN(10)), {fmt.Sprint(rng.IntN(1000)), rng.IntN(50)}})
	}
	noise := make([]byte, 600_000)
	for i := range noise {
		noise[i] = byte(rng.Uint32())
	}

	var questions []codecQuestion
	for _, codec := range codecList {
		for _, native := range []bool{false, true} {
			if native && codec > compress.BZip2 {
				continue // There is only one implementation.
			}
			for _, records := range [][][2]codecText{nil, records[2:3], records} {
				javaWrites := codecOutput(codec, records...)
				javaWrites.Native = native
				name, file := javaWrites.write(t)
				codecWantPlain(t, name, file, javaWrites.plain())
				questions = append(questions, javaWrites, codecQuestion{Op: "input", Name: name, File: file, Native: native, SplitSizes: codecWhole})
			}
			joined := codec.Compress(codec.Compress(nil, noise), []byte("and\nmore"))
			questions = append(questions, codecQuestion{Op: "input", Name: "a" + codec.Extension(), File: joined, Native: native, SplitSizes: codecWhole})
		}
	}
	for i, answer := range hadoop.Live[codecAnswer](t, codecProbe, questions) {
		if q := questions[i]; q.Op == "output" {
			codecWantPlain(t, answer.Name, answer.File, q.plain())
		} else {
			q.checkReadings(t, q.File, answer.Readings)
		}
	}
}

func TestCodecBZip2SplitsLive(t *testing.T) {
	rng := hadoop.Rand(t)
	lines := func(size int) string {
		var text strings.Builder
		for text.Len() < size {
			text.WriteString(codecRandomText(rng, rng.IntN(1<<rng.IntN(12))).Text + []string{"\n", "\r", "\r\n"}[rng.IntN(3)])
		}
		return text.String()
	}
	ours := codecQuestion{Op: "input", Name: "a.bz2", File: compress.BZip2.Compress(nil, []byte(lines(2_000_000)))}
	ours.SplitSizes = []int64{400_000 + rng.Int64N(500_000)}
	theirs := codecInput(compress.BZip2, []codecText{{lines(500_000), 1}})
	theirs.SmallBlocks, theirs.SplitSizes = true, []int64{20_000 + rng.Int64N(60_000), 80_000 + rng.Int64N(200_000)}
	// So repetitive a block is randomised, and a whole one takes each of the format's 512 steps.
	randomised := codecInput(compress.BZip2, []codecText{{"ten bytes\n", 100_000}})

	questions := []codecQuestion{ours, theirs, randomised}
	for range 12 {
		var streams [][]codecText
		for range 2 + rng.IntN(8) {
			var text string
			for range 1 + rng.IntN(4) {
				text += []string{"a", "bb", "\n", "\r", "\r\n"}[rng.IntN(5)]
			}
			streams = append(streams, []codecText{{text, 1}})
		}
		q := codecInput(compress.BZip2, streams...)
		q.SplitSizes = []int64{10 + rng.Int64N(40), 40 + rng.Int64N(100)}
		questions = append(questions, q)
	}
	answers := hadoop.Live[codecAnswer](t, codecProbe, questions)
	codecWantRandomised(t, answers[2].File)
	for i, answer := range answers {
		if q := questions[i]; q.File != nil {
			q.checkReadings(t, q.File, answer.Readings)
		} else {
			codecWantPlain(t, q.Name, answer.File, q.plain())
			q.checkReadings(t, answer.File, answer.Readings)
		}
	}
}

// A part file is made of pieces that were compressed apart, here on four cores.
func TestCodecPiecesLive(t *testing.T) {
	defer spare.Offer(4, 1<<30)()
	rng := hadoop.Rand(t)
	var records [][2]codecText
	for range 40_000 {
		// Runs of one byte move the ends of bzip2's blocks.
		records = append(records, [2]codecText{codecRandomText(rng, rng.IntN(160)), {"0", rng.IntN(1 << rng.IntN(9))}})
	}
	var questions []codecQuestion
	for _, codec := range codecList {
		written := codecOutput(codec, records...)
		name, file := written.write(t)
		codecWantPlain(t, name, file, written.plain())
		q := codecQuestion{Op: "input", Name: name, File: file, SplitSizes: codecWhole}
		if codec <= compress.BZip2 {
			native := q
			native.Native = true
			questions = append(questions, native)
		}
		if codec == compress.BZip2 {
			q.SplitSizes = []int64{math.MaxInt32, 300_000 + rng.Int64N(400_000), 800_000 + rng.Int64N(800_000)}
		}
		questions = append(questions, q)
	}
	for i, answer := range hadoop.Live[codecAnswer](t, codecProbe, questions) {
		questions[i].checkReadings(t, questions[i].File, answer.Readings)
	}
}
