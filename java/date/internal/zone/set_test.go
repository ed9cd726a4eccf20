package zone

import (
	"slices"
	"testing"
)

func TestASetHasRoomForAllZones(t *testing.T) {
	var s Set
	for _, z := range All() {
		s.Add(z)
	}
	if got := slices.Collect(s.All); s.IsEmpty() || !slices.Equal(got, All()) {
		t.Errorf("it has %d of %d", len(got), len(All()))
	}
}
