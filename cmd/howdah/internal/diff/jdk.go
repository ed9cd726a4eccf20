package diff

import (
	"bytes"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/internal/settings"
	schema "github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
)

// This file recognizes one float or double that two releases of Java have printed.

const oldDigitsSetting = "-D " + settings.JDKKey + "=17"

// differInDigits tells whether two records differ, and only in the JDK that printed their numbers.
func (c *comparison) differInDigits(a, b *record) bool {
	sameKey, sameValue := bytes.Equal(a.key, b.key), bytes.Equal(a.value, b.value)
	if sameKey && sameValue || !sameKey && !alikeButForJDK(a.key, b.key) {
		return false
	}
	return sameValue || !c.hasBinaryValues(a, b) && alikeButForJDK(a.value, b.value)
}

// alikeButForJDK tells whether each number of one text is that of the other, or its twin on another JDK.
func alikeButForJDK(a, b []byte) bool {
	for inA, inB := (numbers{rest: a}), (numbers{rest: b}); !bytes.Equal(inA.rest, inB.rest); {
		restA, restB := inA.rest, inB.rest
		beforeX, x, foundX := inA.next()
		beforeY, y, foundY := inB.next()
		if !foundX || !foundY || !bytes.Equal(beforeX, beforeY) {
			return false
		}
		sameText := bytes.Equal(restA[:len(restA)-len(inA.rest)], restB[:len(restB)-len(inB.rest)])
		if !sameText && !areJDKTwins(x, y) {
			return false
		}
	}
	return true
}

func areJDKTwins(x, y number) bool {
	const floatPrecision = 1e-6
	near := math.Abs(x.value-y.value) <= floatPrecision*math.Abs(x.value)
	return near && !x.isInteger() && !y.isInteger() && (hasOldDigitsOf(x, y) || hasOldDigitsOf(y, x))
}

// hasOldDigitsOf tells whether JDK 8 to 18 print old for a number that later releases print as shortest.
func hasOldDigitsOf(old, shortest number) bool {
	printsSo := func(v float64, bitSize int) bool {
		if math.IsInf(v, 0) {
			return false
		}
		before, since := javafmt.OldestJDK.Decimal(v, bitSize), javafmt.ShortestJDK.Decimal(v, bitSize)
		return before != since && old.hasDigits(before) && shortest.hasDigits(since)
	}
	return printsSo(shortest.value, 64) || printsSo(float64(float32(shortest.value)), 32)
}

func (n number) hasDigits(d javafmt.Decimal) bool {
	significant := bytes.ReplaceAll(bytes.Trim(n.mantissa, "0."), []byte("."), nil)
	return string(significant) == strconv.FormatUint(d.Digits, 10)
}

// withOldDigits applies a hash of text to the text that JDK 8 to 18 give a key of a SequenceFile.
func withOldDigits(h *hash) *hash {
	name := h.name + " with the digits of JDK 8 to 18 (" + oldDigitsSetting + ")"
	return &hash{name, func(key []byte, typed writable.Writable) (int32, bool) {
		if typed == nil {
			return 0, false
		}
		return h.of(jdktext.Respell(bytes.Clone(key), 0, typed, javafmt.OldestJDK), typed)
	}}
}

// appendJSON is the value's AppendJSON with the digits of the JDK that the setting names.
func (p *printer) appendJSON(dst []byte, value schema.Value) []byte {
	if !p.jdk.IsOld() {
		return value.AppendJSON(dst)
	}
	return jdktext.Respell(value.AppendJSON(dst), len(dst), value, p.jdk)
}
