package body

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// withComments puts a statement's comments around its lines.
func withComments(lines gocode.Block, comments tree.Comments) gocode.Block {
	leading, trailing := commentLines(comments.Leading), commentLines(comments.Trailing)
	if len(trailing) == 1 && len(lines) == 1 && !strings.Contains(lines[0], "\n") {
		return append(leading, lines[0]+" "+trailing[0])
	}
	return slices.Concat(leading, trailing, lines)
}

func commentLines(comments []tree.Comment) gocode.Block {
	var lines gocode.Block
	for _, comment := range comments {
		for _, line := range comment.Lines {
			lines.Add(commentLine(line))
		}
		if comment.BlankAfter {
			lines.Add("")
		}
	}
	return lines
}

// commentLine returns text as a comment. The space keeps it from being a directive, such as //line.
func commentLine(text string) string {
	text = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == '\uFEFF' {
			return ' '
		}
		return r
	}, text)
	if strings.HasPrefix(strings.TrimSpace(text), "+build") {
		text = "Java: " + text
	}
	return strings.TrimRight("// "+strings.TrimPrefix(text, " "), " \t")
}
