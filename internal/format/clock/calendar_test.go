package clock

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestTheGregorianCalendarIsGos(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100_000 {
		day := random.Int64N(1<<37)>>random.IntN(24) - 1<<20
		moment := time.Unix(day*SecondsPerDay, 0).UTC()
		want := Date{int64(moment.Year()), int64(moment.Month()), int64(moment.Day())}
		if GregorianDate(day) != want || want.GregorianDay() != day || Weekday(day) != int64(moment.Weekday()) {
			t.Fatalf("day %d is %v, want %v", day, GregorianDate(day), want)
		}
		if back := HybridDate(day).HybridDay(); back != day {
			t.Fatalf("day %d comes back from the hybrid calendar as %d", day, back)
		}
	}
	if got := time.Unix(tableEnd, 0).UTC(); !got.Equal(time.Date(cycleStart+28, 1, 1, 0, 0, 0, 0, time.UTC)) {
		t.Errorf("the table ends at %v", got)
	}
}
