package conf_test

import (
	"fmt"
	"log"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/conf"
)

// What the setters write is compared with Hadoop in compat_test/floats.

func TestAUnitThatHadoopLacksIsRefused(t *testing.T) {
	c := conf.New()
	if n, err := c.GetTimeDurationLong("k", 1, 90*time.Second); err == nil {
		t.Errorf("got %d", n)
	}
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	c.SetTimeDuration("k", 1, 90*time.Second)
}

func TestACountInThePlaceOfADurationGetsAWarning(t *testing.T) {
	defer log.SetOutput(log.Writer())
	for def, want := range map[time.Duration]bool{30: true, -1: true, 3_600_000: true, 0: false, 1500 * time.Millisecond: false, math.MaxInt64: false} {
		var logged strings.Builder
		log.SetOutput(&logged)
		if got, err := conf.New().GetTimeDuration("k", def, time.Second); got != def || err != nil || (logged.Len() > 0) != want {
			t.Errorf("%v gives %v, %v, and logs %q", def, got, err, &logged)
		}
	}
}

func ExampleConfiguration_SetTimeDuration() {
	c := conf.New()
	c.SetTimeDuration("session.timeout", 120, time.Second)
	fmt.Println(c.GetRaw("session.timeout"))
	fmt.Println(c.GetTimeDurationLong("session.timeout", 30, time.Minute))
	// Output:
	// 120s true
	// 2 <nil>
}
