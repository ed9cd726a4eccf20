package clock

import (
	"regexp"
	"slices"
	"testing"
)

// Package compat_test/date compares the zones and the calendars with Java's.
func TestTheTableIsWellFormed(t *testing.T) {
	lines := Unpack(table)[1:]
	if len(lines) < 300 {
		t.Fatalf("%d zones", len(lines))
	}
	form := regexp.MustCompile(`^[\w/+,-]+\t-?\d+ -?\d+(\t[\d -]+){2}$`)
	for _, line := range lines {
		if !form.MatchString(line) {
			t.Errorf("%.80s", line)
		}
	}
}

func TestEachChangeIsFoundToTheSecond(t *testing.T) {
	for name, zone := range Zones() {
		for _, h := range []*History{zone.Legacy(), zone.Modern()} {
			if !slices.IsSorted(h.changes) {
				t.Errorf("the changes of %s are out of order", name)
			}
			for i, change := range h.changes {
				if h.At(change-1) != h.periods[i] || h.At(change) != h.periods[i+1] {
					t.Fatalf("%s at %d", name, change)
				}
			}
		}
	}
}
