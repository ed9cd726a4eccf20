package gocode

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// WithComments puts a statement's comments around its lines.
func WithComments(lines Block, comments tree.Comments) Block {
	leading, trailing := Comments(comments.Leading), Comments(comments.Trailing)
	if len(trailing) == 1 && len(lines) == 1 && !strings.Contains(lines[0], "\n") {
		return append(leading, lines[0]+" "+trailing[0])
	}
	return slices.Concat(leading, trailing, lines)
}

// Comments returns the comments of the Java as those of Go.
func Comments(comments []tree.Comment) Block {
	var lines Block
	for _, comment := range comments {
		for _, line := range comment.Lines {
			lines.Add(Comment(line))
		}
		if comment.BlankAfter {
			lines.Add("")
		}
	}
	return lines
}

// Comment returns text as a comment. The space keeps it from being a directive, such as //line.
func Comment(text string) string {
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
