package verify

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
)

// describe words how both commands ended, and what comparing them has found.
func (v *verifier) describe(t *trial) string {
	var text strings.Builder
	for side, o := range t.outcomes {
		if o.failure == "" {
			fmt.Fprintf(&text, "%s succeeded in %.1f s.\n", sideNames[side], o.took.Seconds())
			continue
		}
		fmt.Fprintf(&text, "%s failed: %s. Its log is %s\n", sideNames[side], o.failure, v.shown(o.dir.Join("stderr")))
		for _, line := range o.lastSaid {
			fmt.Fprintf(&text, "  %s\n", line)
		}
	}
	for _, finding := range t.findings {
		fmt.Fprintf(&text, "\n%s\n", finding)
	}
	return text.String()
}

// lastLines returns the end of a log without the frames of its stack traces, which would
// hide the messages.
func lastLines(log *os.File) ([]string, error) {
	const tailSize, lineCount, lineSize = 64 << 10, 6, 200
	info, err := log.Stat()
	if err != nil {
		return nil, err
	}
	tail, err := io.ReadAll(io.NewSectionReader(log, max(info.Size()-tailSize, 0), tailSize))
	if err != nil {
		return nil, err
	}
	lines := slices.DeleteFunc(strings.Split(string(tail), "\n"), func(line string) bool {
		return line == "" || line[0] == '\t'
	})
	lines = lines[max(len(lines)-lineCount, 0):]
	for i, line := range lines {
		lines[i] = prose.Printable(prose.Excerpt([]byte(line), 0, lineSize))
	}
	return lines, nil
}

// listRecords says where the first few records of a selection came from.
func (v *verifier) listRecords(input *subset.Input, selection subset.Selection) string {
	const limit = 10
	listed, rest := selection.Cut(limit)
	var text strings.Builder
	for file, number := range listed.All() {
		fmt.Fprintf(&text, "  %s:%d\n", v.shown(input.Path(file)), number+1)
	}
	if rest.Len() > 0 {
		fmt.Fprintf(&text, "  and %s more\n", prose.Count(rest.Len()))
	}
	return text.String()
}
