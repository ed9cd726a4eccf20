//go:build hadoop

package compat

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestInputLinesLive(t *testing.T) {
	rng := hadoop.Rand(t)
	questions := make([]inputQuestion, 300)
	for i := range questions {
		data := pathRandomText(rng, 40, "a", "bc", "\t", "\n", "\r", "\r\n", "\xff", inputBOM)
		size := 1 + rng.IntN(20)
		if i%30 == 0 { // Longer than the buffers of either side.
			data = pathRandomText(rng, 60, "\n", "\r", "\r\n", strings.Repeat("x", 4095), strings.Repeat("y", 1<<16))
			size = 1 << (15 + rng.IntN(6))
		}
		questions[i] = inputText(data, inputMaxSizeKey, strconv.Itoa(size))
		questions[i].KeyValue = rng.IntN(3) == 0
	}
	for i, want := range hadoop.Live[inputAnswer](t, inputProbe, questions) {
		t.Run("", func(t *testing.T) { questions[i].check(t, want) })
	}
}

// With these settings Hadoop's records can depend on the split size, so each
// file is also put to it whole.
func TestInputDelimitersAndMaxLengthLive(t *testing.T) {
	rng := hadoop.Rand(t)
	var questions []inputQuestion
	for range 300 {
		delimiter := pathRandomText(rng, 4, "a", "b", "\n")
		whole := inputText(pathRandomText(rng, 20, "a", "b", "c", "\n", "\r", delimiter))
		if rng.IntN(4) > 0 {
			whole.Conf[inputDelimiterKey] = delimiter
		} else {
			whole.Conf[inputMaxLengthKey] = strconv.Itoa(1 + rng.IntN(8))
		}
		cut := whole
		cut.Conf = maps.Clone(whole.Conf)
		cut.Conf[inputMaxSizeKey] = strconv.Itoa(1 + rng.IntN(12))
		questions = append(questions, whole, cut)
	}
	answers := hadoop.Live[inputAnswer](t, inputProbe, questions)
	for i := 0; i < len(questions); i += 2 {
		t.Run("", func(t *testing.T) {
			whole, cut := answers[i], answers[i+1]
			questions[i].check(t, whole)
			questions[i+1].checkValues(t, whole)
			if cmp.Equal(whole.values(), cut.values()) {
				questions[i+1].check(t, cut)
			}
		})
	}
}
