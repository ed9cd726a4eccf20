package script

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// The words of a command, and the meaning of a report, are compared with Hadoop's in compat_test/streaming.

func FuzzSplitCommand(f *testing.F) {
	f.Add(`a  "b 'c'"d'e "f"' '' 'open`)
	f.Fuzz(func(t *testing.T, command string) {
		words := SplitCommand(command)
		bare := strings.NewReplacer(" ", "", `'`, "", `"`, "")
		if slices.Contains(words, "") || bare.Replace(strings.Join(words, "")) != bare.Replace(command) {
			t.Errorf("%q gives %q", command, words)
		}
	})
}

type deaf struct{}

func (deaf) Counter(_, _ string) *counters.Counter { return new(counters.Counter) }
func (deaf) SetStatus(string)                      {}

func FuzzErrorLog(f *testing.F) {
	f.Add([]byte("reporter:counter:a,b,1\nreporter:status:\xff\rreporter:\nplain"))
	f.Fuzz(func(t *testing.T, data []byte) {
		l := newErrorLog(deaf{}, "reporter:", io.Discard)
		if err := errors.Join(l.Decode(data), l.Finish()); err != nil || !utf8.ValidString(l.lastLines()) {
			t.Errorf("got %v and %q", err, l.lastLines())
		}
	})
}

func TestAFloodOfStandardErrorTakesBoundedMemory(t *testing.T) {
	for _, piece := range []string{"x", "a line\n", "reporter:status:x\n"} {
		l := newErrorLog(deaf{}, "reporter:", io.Discard)
		chunk := bytes.Repeat([]byte(piece), inputBatch/len(piece))
		for range 4 * maxErrorLine / inputBatch {
			if err := l.Decode(chunk); err != nil {
				t.Fatal(err)
			}
		}
		held, quoted := l.lines.Held()+cap(l.unwritten), len(l.lastLines())
		if held > 3*maxErrorLine || quoted > (quotedLines+1)*quotedLength {
			t.Errorf("%q: holds %d bytes, and quotes %d", piece, held, quoted)
		}
	}
}
