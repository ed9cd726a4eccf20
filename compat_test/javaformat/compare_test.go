package javaformat

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/decimal"
)

var (
	oldProbe = hadoop.Probe{Class: "JavaFormatProbe", Extras: []string{"javaformat"}}
	newProbe = hadoop.Probe{Class: "JavaFormatProbe", Extras: []string{"javaformat"}, MinJDK: 21}
)

func compare(t *testing.T, jdk java.JDK, questions []question, answers []string) {
	t.Helper()
	date.SetDefaultTimeZone(date.GetTimeZone("America/New_York"))
	defer date.SetDefaultTimeZone(date.TimeZone{})
	wrong := 0
	for i, q := range questions {
		if got := q.answer(jdk); !agree(jdk, got, answers[i]) && !q.knownToDiffer(jdk) {
			if wrong++; wrong <= 20 {
				t.Errorf("%q\n got %q\nwant %q", q, got, answers[i])
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%d of %d answers differ from those of JDK %d", wrong, len(questions), jdk)
	}
}

// agree takes any message from a release after 17, since some have been reworded.
func agree(jdk java.JDK, got, want string) bool {
	if jdk != java.JDK17 && strings.HasPrefix(want, "!") {
		exception, _, _ := strings.Cut(want, ":")
		return strings.HasPrefix(got, exception)
	}
	return got == want
}

var letterAfterExponent = regexp.MustCompile(`E0+E`)

// knownToDiffer tells whether the call is among the differences in docs/java-formats.md.
func (q question) knownToDiffer(jdk java.JDK) bool {
	switch q[0] {
	case "movePointLeft", "movePointRight":
		return jdk == java.JDK17 && q[3] == "0" && decimal.MustParse(q[1]).Scale() < 0
	case "DecimalFormat":
		integerOnly := q[1] == "getIntegerInstance" || slices.Contains(q, "integerOnly:true")
		oddTies := slices.Contains(q, "mode:HALF_UP") || slices.Contains(q, "mode:HALF_DOWN")
		return letterAfterExponent.MatchString(q[1]) || oddTies && 22 <= jdk && jdk <= 24 ||
			integerOnly && jdk >= 23 && strings.HasPrefix(q[len(q)-1], "String:")
	}
	return false
}

func TestRecordedRandomCalls(t *testing.T) {
	questions := draw{rand.New(rand.NewPCG(1, 2))}.questions(200)
	compare(t, java.JDK17, questions, hadoop.Recorded[string](t, oldProbe, "random", questions))
}
