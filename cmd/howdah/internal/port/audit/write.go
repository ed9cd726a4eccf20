package audit

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
)

// The text shows only so much of what the JSON has in full.
const (
	maxMissing  = 10
	maxBlockers = 5
	maxAlike    = 3
	maxSource   = 110
)

// WriteJSON writes the report for programs to read.
func (r *Report) WriteJSON(w io.Writer) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(r)
}

// WriteText writes the report for people to read.
func (r *Report) WriteText(w io.Writer) error {
	var t text
	if len(r.Errors) > 0 {
		t.line("The source does not compile:")
		t.places(r.Errors)
		t.line("")
	}
	for _, job := range r.Jobs {
		t.program(job)
	}
	if len(r.Programs) > 0 {
		t.section("Programs in which no job was found:")
		for _, p := range r.Programs {
			t.program(p)
		}
	}
	if len(r.Elsewhere) > 0 {
		t.section("Places that hold up no program:")
		t.places(r.Elsewhere)
	}
	t.totals(r)
	_, err := io.WriteString(w, t.String())
	return err
}

type text struct{ strings.Builder }

func (t *text) line(format string, args ...any) { fmt.Fprintf(&t.Builder, format+"\n", args...) }

// section starts a paragraph.
func (t *text) section(format string, args ...any) {
	if t.Len() > 0 && !strings.HasSuffix(t.String(), "\n\n") {
		t.line("")
	}
	t.line(format, args...)
}

func (t *text) program(p Program) {
	if p.Status != Blocked {
		t.line("%s: %s", p.Class, p.Status)
		t.places(p.Places)
		return
	}
	shown := p.BlockedBy[:min(len(p.BlockedBy), maxBlockers)]
	names := strings.Join(shown, ", ")
	if more := len(p.BlockedBy) - len(shown); more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	t.line("%s: blocked by %s", p.Class, names)
	// Until those are dealt with, the other places are of no use.
	for _, name := range shown {
		t.place(p.Places[slices.IndexFunc(p.Places, func(place Place) bool { return place.Missing == name })])
	}
	t.more(len(p.Places) - len(shown))
}

// places writes places. One missing class can make hundreds, so it writes only the first few of those.
func (t *text) places(places []Place) {
	blocked, unshown := map[string]int{}, 0
	for _, place := range places {
		if place.Blocked {
			blocked[place.Missing]++
		}
		if place.Blocked && blocked[place.Missing] > maxAlike {
			unshown++
		} else {
			t.place(place)
		}
	}
	t.more(unshown)
}

func (t *text) more(unshown int) {
	if unshown > 0 {
		t.line("  and %s, which -json lists", prose.Plural(unshown, "more place"))
	}
}

func (t *text) place(p Place) {
	source := prose.Excerpt([]byte(strings.Join(strings.Fields(p.Source), " ")), 0, maxSource)
	t.line("  %s:%d: %s", prose.Printable(p.File), p.Line, prose.Printable(source))
	explanation := p.Advice
	if rest, ok := strings.CutPrefix(explanation, "It is "); ok && p.Blocked {
		explanation = p.Missing + " is " + rest
	} else if !strings.Contains(explanation, p.Missing) {
		explanation = p.Missing + ": " + explanation
	}
	for line := range strings.Lines(explanation) {
		t.line("      %s", prose.Printable(strings.TrimRight(line, "\r\n")))
	}
}

func (t *text) totals(r *Report) {
	n := r.Totals
	if n.Jobs == 0 {
		t.section("%s in %s, and no job.", prose.Plural(n.Classes, "type"), prose.Plural(n.Files, "file"))
	} else {
		t.section("%s in %s: %d ready, %d in need of work, %d blocked.",
			prose.Plural(n.Jobs, "job"), prose.Plural(n.Files, "file"), n.Ready, n.NeedsWork, n.Blocked)
	}
	switch {
	case r.IsComplete():
		t.line("Nothing is left out.")
	case n.Places > 0:
		t.line("In all, %s cannot be translated.", prose.Plural(n.Places, "place"))
	}
	if r.Module != "" {
		t.line("The module is in %s.", prose.Printable(r.Module))
	}
	if len(r.Missing) > 0 {
		t.section("What holds up the most jobs:")
		t.line("  jobs  alone")
		for _, m := range r.Missing[:min(len(r.Missing), maxMissing)] {
			t.line("%6d %6d  %s", m.Jobs, m.Alone, prose.Printable(m.Name))
		}
		if more := len(r.Missing) - maxMissing; more > 0 {
			t.line("  and %d more, which -json lists", more)
		}
	}
}
