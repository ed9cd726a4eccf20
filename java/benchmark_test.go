package java_test

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

// benchmarkLines runs count on lines of random words, which must give it something to count.
func benchmarkLines(b *testing.B, name string, count func(line []byte) int) {
	r := rand.New(rand.NewPCG(1, 1))
	lines, size := make([][]byte, 10_000), 0
	for i := range lines {
		for range 5 + r.IntN(12) {
			for range 3 + r.IntN(9) {
				lines[i] = append(lines[i], byte('a'+r.IntN(26)))
			}
			lines[i] = append(lines[i], ' ')
		}
		size += len(lines[i])
	}
	b.Run(name, func(b *testing.B) {
		b.SetBytes(int64(size))
		b.ReportAllocs()
		for b.Loop() {
			total := 0
			for _, line := range lines {
				total += count(line)
			}
			if total == 0 {
				b.Fatal("nothing was found")
			}
		}
	})
}

func BenchmarkTokens(b *testing.B) {
	benchmarkLines(b, "java", func(line []byte) (n int) {
		for token := range java.Tokens(line, java.Whitespace) {
			n += len(token)
		}
		return n
	})
	isDelimiter := [256]bool{' ': true, '\t': true, '\n': true, '\r': true, '\f': true}
	benchmarkLines(b, "loop", func(line []byte) (n int) {
		if !utf8.Valid(line) {
			return 0
		}
		for start := 0; start < len(line); start++ {
			end := start
			for end < len(line) && !isDelimiter[line[end]] {
				end++
			}
			n, start = n+end-start, end
		}
		return n
	})
	benchmarkLines(b, "bytes.FieldsSeq", func(line []byte) (n int) {
		for token := range bytes.FieldsSeq(line) {
			n += len(token)
		}
		return n
	})
}

func BenchmarkFind(b *testing.B) {
	for _, expr := range []string{`th[a-z]+`, `(\w+) (\w+)`, `\w+(ing|ed)\b`} {
		m, peer := java.NewMatcher(java.MustCompile(expr), []byte{}), regexp.MustCompile(expr)
		benchmarkLines(b, expr+"/java", func(line []byte) (n int) {
			for m.Reset(line); m.Find(); {
				n++
			}
			return n
		})
		benchmarkLines(b, expr+"/regexp", func(line []byte) int { return len(peer.FindAllIndex(line, -1)) })
	}
}
