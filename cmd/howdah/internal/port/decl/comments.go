package decl

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// fileComment returns the comments above a Java file's package clause, set apart so that they are no package's doc.
func fileComment(file *tree.File) gocode.Block {
	lines := commentLines(file.Header)
	if len(lines) > 0 {
		lines.Add("")
	}
	return lines
}

// documented returns a declaration with its comments.
func documented(comments tree.Comments, declaration ...string) gocode.Block {
	comments.Leading = asGoComments(comments.Leading)
	return gocode.WithComments(declaration, comments)
}

func commentLines(comments []tree.Comment) gocode.Block {
	return gocode.Comments(asGoComments(comments))
}

// asGoComments rewrites each Javadoc, and keeps it close to its declaration.
func asGoComments(comments []tree.Comment) []tree.Comment {
	comments = slices.Clone(comments)
	for i, comment := range comments {
		if comment.Doc {
			comments[i] = tree.Comment{Lines: fromJavadoc(comment.Lines)}
		}
	}
	return comments
}

// javadocRules turn Javadoc's tags and HTML into the plain text of a Go comment, in this order.
var javadocRules = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?i)</?(a|b|code|em|i|span|strong|tt|u)(\s[^<>]*)?>|</li>|\{@inheritDoc\}`), ""},
	{regexp.MustCompile(`(?i)</?(p|ul|ol|blockquote|h\d)\s*/?>`), "\n\n"},
	{regexp.MustCompile(`(?i)<br\s*/?>\n?`), "\n"},
	{regexp.MustCompile(`(?i)\s*<li>\s*`), "\n  - "},
	{regexp.MustCompile(`\{@(?:code|literal|link|linkplain|value)\s+#?((?:[^{}]|\{[^{}]*\})*)\}`), "$1"},
	{regexp.MustCompile(`(?m)^@(param\s+\S+|throws\s+\S+|exception\s+\S+|return)$\n?`), ""},
	{regexp.MustCompile(`(?m)^@param\s+(\S+)\s+`), "  - $1: "},
	{regexp.MustCompile(`(?m)^@returns?\s+`), "\nReturns "},
	{regexp.MustCompile(`(?m)^@(?:throws|exception)\s+`), "\nFails with "},
	{regexp.MustCompile(`(?m)^@see\s+#?`), "\nSee "},
	{regexp.MustCompile(`(?m)^@author\s+`), "\nAuthor: "},
	{regexp.MustCompile(`(?m)^@deprecated\s*`), "\nDeprecated: "},
	{regexp.MustCompile(`\n\s*\n`), "\n\n"},
}

var (
	preformatted = regexp.MustCompile(`(?i)</?pre>`)
	indentation  = regexp.MustCompile(`(?m)^[ \t]+|[ \t]+$`)
)

// fromJavadoc returns the lines of a Go comment, in which indentation marks preformatted text and nothing else.
func fromJavadoc(lines []string) []string {
	var paragraphs []string
	for i, part := range preformatted.Split(strings.Join(lines, "\n"), -1) {
		if i%2 == 1 {
			paragraphs = append(paragraphs, "\t"+strings.ReplaceAll(strings.TrimRight(strings.TrimLeft(part, "\n"), " \t\n"), "\n", "\n\t"))
			continue
		}
		part = indentation.ReplaceAllString(part, "")
		for _, rule := range javadocRules {
			part = rule.pattern.ReplaceAllString(part, rule.with)
		}
		if part = strings.Trim(part, "\n"); strings.TrimSpace(part) != "" {
			paragraphs = append(paragraphs, part)
		}
	}
	if len(paragraphs) == 0 {
		return nil
	}
	// A line loses its first space on its way into a comment.
	return strings.Split(" "+strings.ReplaceAll(html.UnescapeString(strings.Join(paragraphs, "\n\n")), "\n", "\n "), "\n")
}
