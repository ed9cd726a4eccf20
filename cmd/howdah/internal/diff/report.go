package diff

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
)

// report is the result, and the shape of the JSON.
type report struct {
	Same        bool         `json:"same"` // but for what is accepted
	A           summary      `json:"a"`
	B           summary      `json:"b"`
	EqualParts  int          `json:"equalParts"`
	Differences []difference `json:"differences"`

	hasMapFiles bool
}

type summary struct {
	Path    string `json:"path"`
	Parts   int    `json:"parts"`
	Records int64  `json:"records"`
}

type difference struct {
	Kind       string    `json:"kind"`
	Count      int64     `json:"count"`
	Accepted   bool      `json:"accepted"`
	LargestGap float64   `json:"largestGap,omitempty"`
	Causes     []string  `json:"causes"`
	Examples   []example `json:"examples"`

	info kindInfo
}

type example struct {
	A []sighting `json:"a,omitempty"`
	B []sighting `json:"b,omitempty"`
}

// sighting is a part, or a record in it.
type sighting struct {
	Part   string  `json:"part"`
	Format string  `json:"format,omitempty"`
	Record int64   `json:"record,omitempty"`
	Key    *string `json:"key,omitempty"`
	Value  *string `json:"value,omitempty"`
}

func (c *comparison) report() *report {
	r := &report{Same: true, A: c.outputs[sideA].summary(), B: c.outputs[sideB].summary(), Differences: []difference{}}
	for _, p := range c.pairs {
		r.hasMapFiles = r.hasMapFiles || p.either().mapFile
		if p.equal {
			r.EqualParts++
		}
	}
	for k := range kindCount {
		f := &c.findings[k]
		if f.count == 0 {
			continue
		}
		d := difference{
			Kind: kinds[k].name, Count: f.count, Accepted: c.accepted[k],
			Causes: c.causes(k), Examples: append([]example{}, f.examples...), info: kinds[k],
		}
		if k == rounding {
			d.LargestGap = c.largestRounding
		}
		r.Same, r.Differences = r.Same && d.Accepted, append(r.Differences, d)
	}
	return r
}

func (o *output) summary() summary {
	s := summary{Path: o.path.String(), Parts: len(o.parts)}
	for _, p := range o.parts {
		s.Records += p.records
	}
	return s
}

func (r *report) writeJSON(dst io.Writer) error {
	encoder := json.NewEncoder(dst)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func (r *report) String() string {
	var text strings.Builder
	for side, s := range []summary{r.A, r.B} {
		fmt.Fprintf(&text, "%s: %s  (%s in %s)\n", sideNames[side], prose.Printable(s.Path), prose.Plural(s.Records, "record"), prose.Plural(s.Parts, "part"))
	}
	var refused, accepted []string
	for _, d := range r.Differences {
		d.writeTo(&text)
		if d.Accepted {
			accepted = append(accepted, d.Kind)
		} else {
			refused = append(refused, d.Kind)
		}
	}
	switch {
	case len(refused) > 0 && r.EqualParts > 0:
		fmt.Fprintf(&text, "\nDifferent: %s. The records are the same in %s.\n", strings.Join(refused, ", "), prose.Plural(r.EqualParts, "part"))
	case len(refused) > 0:
		fmt.Fprintf(&text, "\nDifferent: %s.\n", strings.Join(refused, ", "))
	case len(accepted) > 0:
		fmt.Fprintf(&text, "\nThe same, but for what is accepted: %s.\n", strings.Join(accepted, ", "))
	default:
		text.WriteString("\nThe same records, in the same parts and order.\n")
	}
	if r.hasMapFiles && len(refused) == 0 {
		text.WriteString("The indexes of MapFiles are not compared: howdah inspect checks them.\n")
	}
	return text.String()
}

func (d *difference) writeTo(text *strings.Builder) {
	fmt.Fprintf(text, "\n%s: %s %s", d.Kind, prose.Plural(d.Count, d.info.unit), d.info.title)
	if d.LargestGap > 0 {
		fmt.Fprintf(text, ", by %.2g at most", d.LargestGap)
	}
	if d.Accepted {
		text.WriteString(" (accepted)\n")
		return
	}
	text.WriteString("\n")
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	for i, e := range d.Examples {
		if i > 0 && len(e.A)+len(e.B) > 1 {
			_, _ = io.WriteString(table, "\n") // A Builder never fails.
		}
		for side, sightings := range [][]sighting{e.A, e.B} {
			for _, s := range sightings {
				_, _ = fmt.Fprintf(table, "  %s %s\n", sideNames[side], s.row())
			}
		}
	}
	_ = table.Flush()
	if more := d.Count - int64(len(d.Examples)); more > 0 && len(d.Examples) > 0 {
		fmt.Fprintf(text, "  and %s more\n", prose.Count(more))
	}
	for _, cause := range d.Causes {
		text.WriteString(prose.Wrap("Likely cause: "+cause, "  "))
	}
}

// row quotes keys and values, so that blanks and invisible characters show.
func (s sighting) row() string {
	row := prose.Printable(s.Part)
	if s.Format != "" {
		row += "\t" + prose.Printable(s.Format)
	}
	if s.Key != nil {
		row += fmt.Sprintf(":%d\t%q", s.Record, *s.Key)
	}
	if s.Value != nil {
		row += "\t" + strconv.Quote(*s.Value)
	}
	return row
}
