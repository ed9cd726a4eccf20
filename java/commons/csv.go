package commons

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/java/lang"
)

// A CSVParser is the character between the fields of a line.
//
// Java: CSVParser, in OpenCSV 2.
type CSVParser rune

// ParseLine returns the fields of a line. A field may be in double quotes, within
// which two stand for one. OpenCSV has rules of its own for backslashes and for
// other quotes, some of which depend on the line before: for those, ParseLine
// calls [lang.Unsupported].
func (p CSVParser) ParseLine(line string) []string {
	separator := string(rune(p))
	var fields []string
	for rest, more := line, true; more; {
		var field string
		var plain bool
		if strings.HasPrefix(rest, `"`) {
			field, rest, plain = cutQuoted(rest)
			rest, more = strings.CutPrefix(rest, separator)
			plain = plain && (more || rest == "")
		} else {
			field, rest, more = strings.Cut(rest, separator)
			plain = !strings.Contains(field, `"`)
		}
		if !plain || strings.Contains(field, `\`) || strings.HasPrefix(line, `""`) {
			lang.Unsupported(fmt.Sprintf("read the quotes and backslashes of %q as OpenCSV does", line))
		}
		fields = append(fields, field)
	}
	return fields
}

// cutQuoted returns the text within the quotes that s starts with, and what follows.
func cutQuoted(s string) (field, rest string, closed bool) {
	for end := 1; end < len(s); end++ {
		if strings.HasPrefix(s[end:], `""`) {
			end++
		} else if s[end] == '"' {
			return strings.ReplaceAll(s[1:end], `""`, `"`), s[end+1:], true
		}
	}
	return "", "", false
}
