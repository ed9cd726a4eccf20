//go:build hadoop

package compat

import (
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestFormatsLive(t *testing.T) {
	rng := hadoop.Rand(t)
	upTo := func(n int) string { return strconv.Itoa(1 + rng.IntN(n)) }
	text := func() string { return pathRandomText(rng, 20, "a", "bc", "\n", "\r", "\r\n", inputBOM) }
	var questions []formatQuestion
	for range 100 {
		length := 1 + rng.IntN(9)
		records := pathRandomText(rng, 9, strings.Repeat("x", length), "y"+strings.Repeat("\n", length-1))
		files := pathTree{}
		for i := range 1 + rng.IntN(6) {
			files[strconv.Itoa(i)] = hadoop.Bytes(strings.Repeat(text(), rng.IntN(3)))
		}
		questions = append(questions,
			formatNLine(text(), formatLinesPerMapKey, upTo(3)),
			formatFixed(records, strconv.Itoa(length), inputMaxSizeKey, upTo(20)),
			formatOver("CombineText", files, inputMaxSizeKey, upTo(90), formatPerNodeKey, strconv.Itoa(rng.IntN(2)*rng.IntN(20))))
	}
	for i, want := range hadoop.Live[formatAnswer](t, formatProbe, questions) {
		if questions[i].Format == "NLine" {
			want, _ = want.withoutRepeat()
		}
		t.Run("", func(t *testing.T) { questions[i].check(t, want) })
	}
}
