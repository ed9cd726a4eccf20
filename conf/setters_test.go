package conf_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/conf"
)

// What the setters write is compared with Hadoop in compat_test/floats.

func TestADurationLosesNothingInAnyUnit(t *testing.T) {
	c := conf.New()
	for _, value := range []time.Duration{0, 1, -1500 * time.Millisecond, 36 * time.Hour, math.MaxInt64, math.MinInt64} {
		for _, unit := range []time.Duration{-1, 0, 7, time.Second, 90 * time.Second, 24 * time.Hour, math.MaxInt64} {
			c.SetTimeDuration("k", value, unit)
			if got, err := c.GetTimeDuration("k", 0, time.Second); got != value || err != nil {
				t.Errorf("%v in units of %v is read back as %v, %v", value, unit, got, err)
			}
		}
	}
}

func ExampleConfiguration_SetTimeDuration() {
	c := conf.New()
	c.SetTimeDuration("session.timeout", 2*time.Minute, time.Second)
	c.SetTimeDuration("poll.interval", 1500*time.Millisecond, time.Second)
	fmt.Println(c.GetRaw("session.timeout"))
	fmt.Println(c.GetRaw("poll.interval"))
	// Output:
	// 120s true
	// 1500ms true
}
