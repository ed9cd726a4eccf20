package script

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/wire"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

const (
	// maxErrorLine is the length beyond which a line that has not ended is passed on as if it had.
	maxErrorLine = 1 << 20
	// An error quotes the starts of the last lines. They fit what YARN carries to the client.
	quotedLines, quotedLength = 20, 400
)

// reporter is what a script can reach of its attempt.
type reporter interface {
	Counter(group, name string) *counters.Counter
	SetStatus(status string)
}

// errorLog reads a script's standard error. It obeys these lines, and passes on all others:
//
//	reporter:counter:GROUP,NAME,AMOUNT
//	reporter:status:TEXT
type errorLog struct {
	reporter     reporter
	prefix       []byte
	dropsReports bool
	out          io.Writer

	lines wire.Lines
	count int64
	// unwritten holds whole lines, so that those of two scripts are not mixed.
	unwritten []byte
	// last is a ring, into which so many lines were passed.
	last   [quotedLines][]byte
	passed int
}

func newErrorLog(r reporter, prefix string, out io.Writer) *errorLog {
	return &errorLog{reporter: r, prefix: []byte(prefix), out: out}
}

func (l *errorLog) Decode(chunk []byte) error {
	defer l.write()
	if err := l.lines.Split(chunk, l.take); err != nil || l.lines.Held() <= maxErrorLine {
		return err
	}
	return l.lines.Flush(l.take)
}

func (l *errorLog) Finish() error {
	defer l.write()
	return l.lines.Flush(l.take)
}

func (l *errorLog) write() {
	if len(l.unwritten) > 0 {
		_, _ = l.out.Write(l.unwritten) // A job goes on if nobody reads its messages.
		l.unwritten = l.unwritten[:0]
	}
}

func (l *errorLog) take(line []byte) error {
	l.count++
	if report, isReport := bytes.CutPrefix(line, l.prefix); isReport {
		if l.dropsReports || l.obey(java.ToString(report)) {
			return nil
		}
		l.unwritten = append(l.unwritten, "Cannot parse reporter line: "...)
	}
	l.unwritten = append(append(l.unwritten, line...), '\n')
	slot := &l.last[l.passed%quotedLines]
	*slot = append((*slot)[:0], line[:min(len(line), quotedLength)]...)
	l.passed++
	return nil
}

// obey returns false if the report is malformed.
func (l *errorLog) obey(report string) bool {
	kind, text, ok := strings.Cut(report, ":")
	text = java.Trim(text)
	if ok && kind == "status" {
		l.reporter.SetStatus(text)
		return true
	}
	// Java's split leaves out the empty columns at the end.
	columns := strings.Split(strings.TrimRight(text, ","), ",")
	if kind != "counter" || len(columns) != 3 {
		return false
	}
	amount, err := java.ParseLong(columns[2])
	if err == nil {
		l.reporter.Counter(columns[0], columns[1]).Increment(amount)
	}
	return err == nil
}

// lastLines returns the end of an error's message, or "" if the script has said nothing.
func (l *errorLog) lastLines() string {
	if l.passed == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\nthe last lines of its standard error:")
	for i := max(0, l.passed-quotedLines); i < l.passed; i++ {
		fmt.Fprintf(&text, "\n\t%s", java.ToString(l.last[i%quotedLines]))
	}
	return text.String()
}
