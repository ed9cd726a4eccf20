// Package decl writes the Go files of a Java program: its types, constructors, methods, statics and comments.
package decl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/jobs"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Options are the choices of one translation.
type Options struct {
	Module string // the import path of the module that is written
	JDK    int    // the release that the jobs ran on

	// Facts is the analysis of the program. If it is nil, Translate makes it.
	Facts *flow.Facts
	// Stubbed are the methods, initializers and fields whose code is replaced by one hole.
	Stubbed map[tree.Member]*gocode.Hole
	// Dropped are the members and classes that are not declared at all. Their uses are holes.
	Dropped map[tree.Member]*gocode.Hole
}

// A Result is a translated program.
type Result struct {
	Files []*File
	// Holes has the holes of each method, field and initializer, and those in the heading of each class.
	Holes map[tree.Member][]*gocode.Hole
	// Commands has the name of the command of each main method: its file is cmd/NAME/main.go.
	Commands map[*tree.Method]string
}

// A File is a formatted Go file.
type File struct {
	Path   string // within the module, with slashes
	Source []byte
	Spans  []Span
}

// A Span says whose some lines of Go are. Spans do not overlap, and some lines are nobody's.
type Span struct {
	First, Last int // from 1
	Member      tree.Member
}

// MemberAt returns the member or class that a line of the file was made from, or nil. If the line does not compile,
// put that member in Options.Stubbed, and if it is there already, in Options.Dropped.
func (f *File) MemberAt(line int) tree.Member {
	for _, span := range f.Spans {
		if span.First <= line && line <= span.Last {
			return span.Member
		}
	}
	return nil
}

// Translate translates a program. What cannot be translated is a hole, so an error is a fault of the translator.
// A file that does not parse is returned as it is, so that its spans can tell whose fault that is.
func Translate(program *tree.Program, table *library.Table, options Options) (*Result, error) {
	if options.Facts == nil {
		options.Facts = flow.Analyze(program, table)
	}
	choices := layout.Options{
		Module: options.Module, JDK: options.JDK, Dropped: options.Dropped,
		Late: map[tree.Member]bool{}, Absorbed: absorbedBlocks(program, table, options),
	}
	// A static whose value turns out to reach a hole must not stop the other commands. So it is made late, in a new plan.
	for {
		plan := layout.New(program, table, options.Facts, choices)
		t := &translator{
			plan: plan, jobs: jobs.New(program, table, options.Facts, plan), stubbed: options.Stubbed,
			holes: map[tree.Member][]*gocode.Hole{},
		}
		plan.ClassLiteral = t.jobs.ClassLiteral
		result := t.translate()
		unsafe := t.unsafeStatics()
		if len(unsafe) == 0 {
			return result, nil
		}
		for _, member := range unsafe {
			choices.Late[member] = true
		}
	}
}

// absorbedBlocks returns the static blocks whose work package jobs does.
func absorbedBlocks(program *tree.Program, table *library.Table, options Options) map[*tree.Initializer]bool {
	absorbed := map[*tree.Initializer]bool{}
	var j *jobs.Jobs
	for _, c := range program.Classes {
		for _, member := range c.Members {
			if block, ok := member.(*tree.Initializer); ok && block.Static {
				if j == nil {
					plan := layout.New(program, table, options.Facts, layout.Options{Module: options.Module, Dropped: options.Dropped})
					j = jobs.New(program, table, options.Facts, plan)
				}
				absorbed[block] = j.Absorbs(block)
			}
		}
	}
	return absorbed
}

// A translator writes the files of one plan.
type translator struct {
	plan    *layout.Plan
	jobs    *jobs.Jobs
	stubbed map[tree.Member]*gocode.Hole

	holes map[tree.Member][]*gocode.Hole
	early []tree.Member // the static fields and blocks that run when a command starts
	out   *draft        // the file that is being written
}

func (t *translator) translate() *Result {
	result := &Result{Holes: t.holes, Commands: t.plan.Commands()}
	// No file is finished before all are written, since its imports must avoid every name that its package declares.
	drafts := map[*tree.File]*draft{}
	for _, pkg := range t.plan.Packages {
		for _, file := range pkg.Files {
			t.out = &draft{}
			drafts[file] = t.out
			for _, c := range file.Classes {
				t.class(c)
			}
		}
	}
	mentions, declarations := wordCounts{}, map[*tree.File]gocode.Block{}
	for _, pkg := range t.plan.Packages {
		for _, file := range pkg.Files {
			declarations[file] = t.jobs.Declarations(file)
			mentions.add(drafts[file].lines, t.plan.Globals(file), declarations[file])
		}
	}
	for _, pkg := range t.plan.Packages {
		for _, file := range pkg.Files {
			drafts[file].add(nil, group("var", mentions.used(t.plan.Globals(file)))...)
			drafts[file].add(nil, declarations[file]...)
			drafts[file].add(nil, commentLines(file.Footer)...)
			header := &gocode.File{Comment: fileComment(file), Package: pkg.Name, Path: pkg.Path, Declared: pkg.Declared()}
			result.Files = append(result.Files, drafts[file].finish(t.plan.FilePath(file), header))
		}
	}
	for _, c := range t.plan.Program.Classes {
		if c.Main() != nil {
			result.Files = append(result.Files, t.command(c))
		}
	}
	return result
}

// command returns the file cmd/NAME/main.go of a class with a main method.
func (t *translator) command(c *tree.Class) *File {
	name := t.plan.Commands()[c.Main()]
	lines, err := t.jobs.Main(c)
	if err != nil {
		lines = nil
		lines.Nest("func main()", holeLines(c.Main().At, layout.HoleAt(c.Main().At, err)))
	}
	out := &draft{}
	out.add(c.Main(), lines...)
	header := &gocode.File{
		Comment: gocode.Block{fmt.Sprintf("// Command %s runs %s.", name, c.Name)},
		Package: "main", Path: t.plan.Options.Module + "/cmd/" + name, Linked: t.packagesOf(c.Main()),
	}
	if mentionsS3(t.plan.Program) {
		header.Linked = append(header.Linked, gocode.Module+"/s3")
	}
	return out.finish("cmd/"+name+"/main.go", header)
}

var s3Mention = regexp.MustCompile(`\bs3a?://|\bfs\.s3a\.`)

// mentionsS3 tells whether the source names a path or a setting of S3, if only in a comment.
// Other programs are spared the size of Amazon's SDK.
func mentionsS3(program *tree.Program) bool {
	return slices.ContainsFunc(program.Files, func(file *tree.File) bool {
		return slices.ContainsFunc(file.Lines, s3Mention.MatchString)
	})
}

// packagesOf returns the other Go packages whose classes a main method uses, perhaps only by their names.
func (t *translator) packagesOf(main *tree.Method) []string {
	var paths []string
	for _, entry := range t.plan.Facts.Entries() {
		if entry.Main == main {
			for _, c := range entry.Classes {
				paths = append(paths, t.plan.Package(c).Path)
			}
		}
	}
	return paths
}

// note records a member's hole, and returns it.
func (t *translator) note(member tree.Member, err error) *gocode.Hole {
	hole := layout.HoleAt(member.Pos(), err)
	t.holes[member] = append(t.holes[member], hole)
	return hole
}

// leaveOut records why a member or a class is not declared, and returns a comment that says so.
func (t *translator) leaveOut(member tree.Member, err error) gocode.Block {
	lines := todo(t.note(member, err))
	lines.Add(gocode.Comment("\t" + member.Pos().Source()))
	return lines
}

// holeLines returns the statement that stands for the code at a place, under a comment that says why.
func holeLines(at tree.Pos, hole *gocode.Hole) gocode.Block {
	lines := todo(hole)
	lines.Addf("%s(%q, %q)", gocode.Lang("Hole"), at.String(), at.Source())
	return lines
}

func todo(hole *gocode.Hole) gocode.Block {
	var lines gocode.Block
	for line := range strings.Lines("TODO: " + hole.Error()) {
		lines.Add(gocode.Comment(line))
	}
	return lines
}
