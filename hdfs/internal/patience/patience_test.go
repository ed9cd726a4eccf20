package patience

import (
	"log"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneLineForEachSilence(t *testing.T) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	synctest.Test(t, func(t *testing.T) {
		for want, wait := range []time.Duration{9 * time.Second, 11 * time.Second, time.Hour} {
			first, second := Watch(t.Context(), "nn:8020"), Watch(t.Context(), "nn:8020")
			time.Sleep(wait)
			first()
			second()
			if strings.Count(logged.String(), "still waiting for nn:8020") != want {
				t.Errorf("after a wait of %v, want %d lines in %q", wait, want, &logged)
			}
		}
	})
}
