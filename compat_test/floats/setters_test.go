package floats

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/java"
)

type setterCall struct {
	Setter, Value string
	Before, Unit  string `json:",omitempty"`
}

var timeUnits = map[string]time.Duration{
	"NANOSECONDS": time.Nanosecond, "MICROSECONDS": time.Microsecond, "MILLISECONDS": time.Millisecond,
	"SECONDS": time.Second, "MINUTES": time.Minute, "HOURS": time.Hour, "DAYS": 24 * time.Hour,
}

func (s setterCall) apply(c *conf.Configuration) {
	// Each setter uses only the reading that suits its value.
	whole, _ := java.ParseLong(s.Value)
	float, _ := java.ParseFloat(s.Value)
	double, _ := java.ParseDouble(s.Value)
	switch s.Setter {
	case "setInt":
		c.SetInt("k", int(whole))
	case "setLong":
		c.SetLong("k", whole)
	case "setFloat":
		c.SetFloat("k", float)
	case "setDouble":
		c.SetDouble("k", double)
	case "setBoolean":
		c.SetBoolean("k", s.Value == "true")
	case "setBooleanIfUnset":
		c.SetBooleanIfUnset("k", s.Value == "true")
	case "setStrings":
		c.SetStrings("k", strings.Split(s.Value, "|")...)
	case "getTimeDuration":
		count, err := c.GetTimeDurationLong("k", whole, timeUnits[s.Unit])
		if c.SetLong("k", count); err != nil {
			c.Set("k", err.Error())
		}
	case "setTimeDuration":
		c.SetTimeDuration("k", whole, timeUnits[s.Unit])
	}
}

func TestSetters(t *testing.T) {
	var questions []setterCall
	add := func(setter string, values ...string) {
		for _, value := range values {
			questions = append(questions, setterCall{Setter: setter, Value: value})
		}
	}
	add("setInt", "0", "-2147483648")
	add("setLong", "9223372036854775807")
	for _, setter := range []string{"setFloat", "setDouble"} {
		add(setter, "0.1", "100", "-0", "1e7", "2.5e-7", "5049754112", "2e23", "NaN", "-Infinity")
	}
	add("setBoolean", "true", "false")
	add("setBooleanIfUnset", "true", "false")
	questions = append(questions, setterCall{Setter: "setBooleanIfUnset", Value: "true", Before: "no"})
	add("setStrings", "", "a", "a| b||c,d|")
	for _, unit := range slices.Sorted(maps.Keys(timeUnits)) {
		for _, value := range []string{"0", "-7", "6000"} {
			questions = append(questions, setterCall{Setter: "setTimeDuration", Value: value, Unit: unit})
		}
		for _, before := range []string{"", "45", "-90500ms", "36H", "9223372036854775807", "-9223372036854775807m"} {
			questions = append(questions, setterCall{Setter: "getTimeDuration", Value: "30", Unit: unit, Before: before})
		}
	}

	probe := hadoop.Probe{Class: "SetterProbe", Extras: []string{"floats"}}
	for i, want := range hadoop.Recorded[string](t, probe, "setters", questions) {
		q, c := questions[i], conf.New()
		c.Set("howdah.floats.jdk", "17.0.15")
		if q.Before != "" {
			c.Set("k", q.Before)
		}
		q.apply(c)
		if got, _ := c.GetRaw("k"); got != want {
			t.Errorf("%+v writes %q, and in Hadoop %q", q, got, want)
		}
	}
}
