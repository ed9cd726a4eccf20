// Package workload makes seeded input for the examples and the plain jobs.
package workload

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
)

// Lines appends one random line, with its newline, on each call.
type Lines func(line []byte) []byte

// For holds, by the name of each job, a generator that suits an input of any size.
var For = map[string]func(*rand.Rand) Lines{
	"wordcount": words,
	"sort":      records,
	"maxtemp":   readings,
	"province":  flows,

	"sessions":      requests,
	"wordpairs":     words,
	"textpairs":     words,
	"spending":      purchases,
	"invertedindex": documents,
	"topten":        videos,
	"dailyevents":   events,
}

// Write writes whole lines until there are at least size bytes.
func (next Lines) Write(dst io.Writer, size int64) error {
	w := bufio.NewWriterSize(dst, 1<<20)
	for line := []byte(nil); size > 0; size -= int64(len(line)) {
		line = next(line[:0])
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	return w.Flush()
}

// words draws 5 to 16 words a line, by Zipf's law, from a million random words.
func words(r *rand.Rand) Lines {
	vocabulary := make([]string, 1_000_000)
	for i := range vocabulary {
		vocabulary[i] = string(appendRandom(nil, r, 3+r.IntN(9), 'a', 'z'))
	}
	zipf := rand.NewZipf(r, 1.1, 2, uint64(len(vocabulary)-1))
	return func(line []byte) []byte {
		for range 5 + r.IntN(12) {
			line = append(append(line, vocabulary[zipf.Uint64()]...), ' ')
		}
		line[len(line)-1] = '\n'
		return line
	}
}

// records are 100 bytes of printable ASCII: a 10-byte key, a tab and a value.
func records(r *rand.Rand) Lines {
	return func(line []byte) []byte {
		line = append(appendRandom(line, r, 10, ' ', '~'), '\t')
		return append(appendRandom(line, r, 88, ' ', '~'), '\n')
	}
}

// KeyedWords are records that compress: a random 10-byte key, a tab and a line of words.
func KeyedWords(r *rand.Rand) Lines {
	value := words(r)
	return func(line []byte) []byte {
		return value(append(appendRandom(line, r, 10, ' ', '~'), '\t'))
	}
}

// readings are spread evenly over 120 years.
func readings(r *rand.Rand) Lines {
	return func(line []byte) []byte {
		return fmt.Appendf(line, "%d-%02d-%02d %02d:%02d:%02d %dC\n",
			1900+r.IntN(120), 1+r.IntN(12), 1+r.IntN(28), r.IntN(24), r.IntN(60), r.IntN(60), r.IntN(90)-40)
	}
}

// flows are of 500,000 phones under each of six prefixes.
func flows(r *rand.Rand) Lines {
	prefixes := []int{135, 181, 177, 170, 159, 138}
	return func(line []byte) []byte {
		return fmt.Appendf(line, "%d%08d\t%d\t%d\n",
			prefixes[r.IntN(len(prefixes))], r.IntN(500_000), r.IntN(100_000), r.IntN(1_000_000))
	}
}

func appendRandom(dst []byte, r *rand.Rand, n int, first, last byte) []byte {
	for range n {
		dst = append(dst, first+byte(r.IntN(int(last-first)+1)))
	}
	return dst
}
