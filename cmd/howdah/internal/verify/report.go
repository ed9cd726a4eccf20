package verify

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/text"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// describe words how both commands ended, and what comparing them has found.
func (v *verifier) describe(t *trial) string {
	var report strings.Builder
	for side, o := range t.outcomes {
		if o.failure == "" {
			fmt.Fprintf(&report, "%s succeeded in %.1f s.\n", sideNames[side], o.took.Seconds())
			continue
		}
		fmt.Fprintf(&report, "%s failed: %s. Its log is %s\n", sideNames[side], o.failure, v.shown(o.dir.Join("stderr")))
		for _, line := range o.lastSaid {
			fmt.Fprintf(&report, "  %s\n", line)
		}
	}
	for _, finding := range t.findings {
		fmt.Fprintf(&report, "\n%s\n", finding)
	}
	return report.String()
}

// chatter matches the lines of a log that say nothing of why a job has failed.
var chatter = regexp.MustCompile(`^$|^ ?map \d+% reduce \d+%|WARN retrying a task|(^|\s)INFO\s`)

// lastLines returns the last messages of a log, each with the first frame of its stack trace.
func lastLines(log *os.File) ([]string, error) {
	const tailSize, lineCount, lineSize = 64 << 10, 6, 400
	info, err := log.Stat()
	if err != nil {
		return nil, err
	}
	tail, err := io.ReadAll(io.NewSectionReader(log, max(info.Size()-tailSize, 0), tailSize))
	if err != nil {
		return nil, err
	}
	var lines []string
	followsMessage := false
	for line := range strings.SplitSeq(settings.HideSecrets(string(tail)), "\n") {
		isMessage := !strings.HasPrefix(line, "\t") && !chatter.MatchString(line)
		if isMessage || followsMessage && strings.HasPrefix(line, "\tat ") {
			line = strings.Replace(line, "\tat ", "    at ", 1)
			lines = append(lines, prose.Printable(prose.Excerpt([]byte(line), 0, lineSize)))
		}
		followsMessage = isMessage
	}
	return lines[max(len(lines)-lineCount, 0):], nil
}

// showRecords returns the first records of a selection that is saved in dir, as howdah text prints them.
func (v *verifier) showRecords(ctx context.Context, selection subset.Selection, dir filesystem.Path) string {
	const lineSize = 200
	listed, _ := selection.Cut(maxListed)
	var paths []string
	for _, span := range listed {
		paths = append(paths, dir.Join(v.input.Name(span.File)).String())
	}
	start := &limitedBuffer{room: 16 << 10}
	// The records are shown only for convenience, so what cannot be printed is left out.
	_ = text.Run(ctx, v.settings, slices.Compact(paths), start, func(error) {})
	lines := slices.Collect(strings.Lines(start.String()))
	var shown strings.Builder
	for _, line := range lines[:min(len(lines), maxListed)] {
		fmt.Fprintf(&shown, "  %q\n", prose.Excerpt([]byte(strings.TrimSuffix(line, "\n")), 0, lineSize))
	}
	return shown.String()
}

// limitedBuffer fails once it is full, which stops whoever writes to it.
type limitedBuffer struct {
	kept []byte
	room int
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	n := min(len(p), b.room-len(b.kept))
	b.kept = append(b.kept, p[:n]...)
	if n < len(p) {
		return n, io.ErrShortWrite
	}
	return n, nil
}

func (b *limitedBuffer) String() string { return string(b.kept) }

// maxListed is how many records a report names.
const maxListed = 10

// listRecords says where the first few records of a selection came from.
func (v *verifier) listRecords(selection subset.Selection) string {
	listed, rest := selection.Cut(maxListed)
	var report strings.Builder
	for file, number := range listed.All() {
		fmt.Fprintf(&report, "  %s:%d\n", v.shown(v.input.Path(file)), number+1)
	}
	if rest.Len() > 0 {
		fmt.Fprintf(&report, "  and %s more\n", prose.Count(rest.Len()))
	}
	return report.String()
}
