package decl

import (
	"fmt"
	"go/format"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A draft is a Go file that is being written. The last line of each part ends with a mark that tells whose the part is,
// and so the parts can be found again when gofmt has moved the lines.
type draft struct {
	lines  gocode.Block
	owners []tree.Member
}

var ownerMark = regexp.MustCompile(` ?/\*ᐅ(\d+)\*/`)

// add appends a declaration, after a blank line. Its owner may be nil.
func (d *draft) add(owner tree.Member, lines ...string) {
	if len(lines) > 0 {
		d.lines.Add("")
		d.lines.Add(d.owned(owner, lines)...)
	}
}

// owned returns lines with their owner's mark, so that they can be part of another's declaration.
func (d *draft) owned(owner tree.Member, lines gocode.Block) gocode.Block {
	if len(lines) == 0 {
		return nil
	}
	lines = slices.Clone(lines)
	lines[len(lines)-1] += fmt.Sprintf(" /*ᐅ%d*/", len(d.owners))
	d.owners = append(d.owners, owner)
	return lines
}

func (d *draft) finish(path string, header *gocode.File) *File {
	header.Body = d.lines
	source, err := header.Finish()
	if err != nil {
		source = []byte("package " + header.Package + "\n" + d.lines.String() + "\n")
	}
	file := &File{Path: path, Source: ownerMark.ReplaceAll(source, nil)}
	// The marks have widened columns. Formatting again narrows them, and moves no line.
	if formatted, err := format.Source(file.Source); err == nil {
		file.Source = formatted
	}

	first := 1
	for i, line := range strings.Split(string(source), "\n") {
		if match := ownerMark.FindStringSubmatch(line); match != nil {
			if n, _ := strconv.Atoi(match[1]); n < len(d.owners) && d.owners[n] != nil {
				file.Spans = append(file.Spans, Span{First: first, Last: i + 1, Member: d.owners[n]})
			}
			first = i + 2
		}
	}
	return file
}

// group returns the declaration of some constants or variables, of which each has one element of specs.
func group(keyword string, specs gocode.Block) gocode.Block {
	switch len(specs) {
	case 0:
		return nil
	case 1:
		// The keyword goes after the comments.
		lines := strings.Split(specs[0], "\n")
		if i := slices.IndexFunc(lines, func(line string) bool { return line != "" && !strings.HasPrefix(line, "//") }); i >= 0 {
			lines[i] = keyword + " " + lines[i]
		}
		return lines
	}
	return slices.Concat([]string{keyword + " ("}, specs, []string{")"})
}
