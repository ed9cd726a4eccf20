// Package audit tells which jobs of a translation are ready, and what holds up the others.
package audit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Report is the result of an audit. Its JSON is promised to users.
type Report struct {
	Jobs      []Program `json:"jobs"`
	Programs  []Program `json:"programs"`  // those with a main that submits no job
	Elsewhere []Place   `json:"elsewhere"` // the holes that no main can reach
	Errors    []Place   `json:"errors"`    // javac's, but for missing classes
	Totals    Totals    `json:"totals"`
	Missing   []Missing `json:"missing"` // what holds up the most jobs comes first
	Module    string    `json:"module,omitempty"`
}

// A Status says how far a program is from running in Go.
type Status string

// The statuses.
const (
	Ready     Status = "ready"
	NeedsWork Status = "needs work"
	Blocked   Status = "blocked"
)

// A Program is a class with a main, and all that it can run.
type Program struct {
	Class     string   `json:"class"`
	File      string   `json:"file"`
	Command   string   `json:"command,omitempty"` // the folder in the module
	Status    Status   `json:"status"`
	BlockedBy []string `json:"blockedBy,omitempty"`
	Places    []Place  `json:"places"`
}

// A Place is a hole, or an error in the source.
type Place struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Source  string `json:"source"`
	Missing string `json:"missing,omitempty"`
	Advice  string `json:"advice"`
	Blocked bool   `json:"blocked,omitempty"`
}

// Totals counts the jobs by status, and all that was read.
type Totals struct {
	Jobs      int `json:"jobs"`
	Ready     int `json:"ready"`
	NeedsWork int `json:"needsWork"`
	Blocked   int `json:"blocked"`
	Files     int `json:"files"`
	Classes   int `json:"classes"`
	Places    int `json:"places"`
}

// Missing is something that has no translation.
type Missing struct {
	Name  string `json:"name"`
	Jobs  int    `json:"jobs"`  // that it holds up
	Alone int    `json:"alone"` // of those, the ones that nothing else does
}

// New reports on a translation.
func New(program *tree.Program, entries []*flow.Entry, result *decl.Result) *Report {
	r := &Report{Jobs: []Program{}, Programs: []Program{}, Errors: errorsOf(program)}
	unreached := maps.Clone(result.Holes)
	for _, entry := range entries {
		var holes []*gocode.Hole
		for _, member := range membersOf(entry) {
			holes = append(holes, result.Holes[member]...)
			delete(unreached, member)
		}
		p := newProgram(entry.Main.Class, placesOf(holes))
		if name, ok := result.Commands[entry.Main]; ok {
			p.Command = "cmd/" + name
		}
		if entry.IsJob || p.Status == Blocked && mentionsMapReduce(entry.Main.Class.At.File) {
			r.Jobs = append(r.Jobs, p)
		} else {
			r.Programs = append(r.Programs, p)
		}
	}
	r.Elsewhere = placesOf(slices.Concat(slices.Collect(maps.Values(unreached))...))
	r.Missing = tally(r.Jobs)
	count := map[Status]int{}
	for _, job := range r.Jobs {
		count[job.Status]++
	}
	r.Totals = Totals{
		Jobs: len(r.Jobs), Ready: count[Ready], NeedsWork: count[NeedsWork], Blocked: count[Blocked],
		Files: len(program.Files), Classes: len(program.Classes),
		Places: len(placesOf(slices.Concat(slices.Collect(maps.Values(result.Holes))...))),
	}
	return r
}

// IsComplete reports whether nothing at all was left out.
func (r *Report) IsComplete() bool { return r.Totals.Places == 0 && len(r.Errors) == 0 }

// mentionsMapReduce tells a job whose submission is hidden by a missing class.
func mentionsMapReduce(file *tree.File) bool {
	return slices.ContainsFunc(file.Lines, func(line string) bool { return strings.Contains(line, "org.apache.hadoop.mapred") })
}

func membersOf(entry *flow.Entry) []tree.Member {
	members := append([]tree.Member{entry.Main, entry.Main.Class}, entry.Members...)
	for _, c := range entry.Classes {
		members = append(members, c)
	}
	return members
}

func newProgram(c *tree.Class, places []Place) Program {
	p := Program{Class: c.Name, File: c.At.File.Path, Status: Ready, Places: places}
	for _, place := range places {
		if place.Blocked && !slices.Contains(p.BlockedBy, place.Missing) {
			p.BlockedBy = append(p.BlockedBy, place.Missing)
		}
	}
	if len(p.BlockedBy) > 0 {
		p.Status = Blocked
	} else if len(places) > 0 {
		p.Status = NeedsWork
	}
	return p
}

// placesOf returns holes in the order of the source. It leaves out those that
// merely follow from others.
func placesOf(holes []*gocode.Hole) []Place {
	hasCause := slices.ContainsFunc(holes, func(h *gocode.Hole) bool { return !h.Consequence })
	places := []Place{}
	for _, h := range holes {
		if !h.Consequence || !hasCause {
			place := placeAt(h.Pos, h.Advice)
			place.Missing, place.Blocked = h.Missing, h.Blocked
			places = append(places, place)
		}
	}
	return sorted(places)
}

func errorsOf(program *tree.Program) []Place {
	places := []Place{}
	for _, problem := range program.Problems() {
		if problem.Missing == "" && !problem.Untranslated {
			places = append(places, placeAt(problem.At, problem.Message))
		}
	}
	return sorted(places)
}

func placeAt(pos tree.Pos, advice string) Place {
	place := Place{Line: pos.Line, Source: pos.Source(), Advice: advice}
	if pos.File != nil {
		place.File = pos.File.Path
	}
	return place
}

func sorted(places []Place) []Place {
	slices.SortFunc(places, func(a, b Place) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line,
			strings.Compare(a.Missing, b.Missing), strings.Compare(a.Advice, b.Advice))
	})
	return slices.Compact(places)
}

func tally(jobs []Program) []Missing {
	counts := map[string]Missing{}
	for _, job := range jobs {
		names := map[string]bool{}
		for _, place := range job.Places {
			names[place.Missing] = true
		}
		for name := range names {
			m := counts[name]
			m.Name = name
			m.Jobs++
			if len(names) == 1 {
				m.Alone++
			}
			counts[name] = m
		}
	}
	all := slices.AppendSeq([]Missing{}, maps.Values(counts))
	slices.SortFunc(all, func(a, b Missing) int {
		return cmp.Or(b.Jobs-a.Jobs, b.Alone-a.Alone, strings.Compare(a.Name, b.Name))
	})
	return all
}
