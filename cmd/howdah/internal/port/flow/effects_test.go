package flow

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestCommutes(t *testing.T) {
	i, j := []*tree.Variable{{Name: "i"}}, []*tree.Variable{{Name: "j"}}
	for name, c := range map[string]struct {
		a, b Effects
		want bool
	}{
		"two reads":                  {Effects{Reads: true}, Effects{Reads: true}, true},
		"a read and a write":         {Effects{Reads: true}, Effects{Writes: true}, false},
		"a read and a failure":       {Effects{Reads: true}, Effects{Fails: true}, true},
		"a panic and a failure":      {Effects{Panics: true}, Effects{Fails: true}, false},
		"a panic and an assignment":  {Effects{Panics: true}, Effects{Assigned: i}, false},
		"a local and a write":        {Effects{Uses: i}, Effects{Writes: true}, true},
		"a local and its assignment": {Effects{Uses: i}, Effects{Assigned: i}, false},
		"a local and another's":      {Effects{Uses: i}, Effects{Assigned: j}, true},
	} {
		if c.a.Commutes(c.b) != c.want || c.b.Commutes(c.a) != c.want {
			t.Errorf("%s: Commutes should be %v both ways", name, c.want)
		}
	}
}
