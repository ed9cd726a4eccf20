package conf

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// trim is Java's String.trim.
func trim(s string) string { return javafmt.Trim(s) }

// parseInteger reads decimal or 0x digits. A leading zero does not mean octal.
func parseInteger(s string, bits int) (int64, error) {
	base := 10
	unsigned := strings.TrimPrefix(s, "-")
	if strings.HasPrefix(unsigned, "0x") || strings.HasPrefix(unsigned, "0X") {
		sign := s[:len(s)-len(unsigned)]
		s, base = sign+unsigned[len("0x"):], 16
	}
	n, err := strconv.ParseInt(s, base, bits)
	if err != nil {
		return 0, fmt.Errorf("%w: want a whole number of at most %d bits", errors.Unwrap(err), bits)
	}
	return n, nil
}

type suffix struct {
	text  string
	scale int64
}

var (
	sizeSuffixes = []suffix{{"k", 1 << 10}, {"m", 1 << 20}, {"g", 1 << 30}, {"t", 1 << 40}, {"p", 1 << 50}, {"e", 1 << 60}}
	// These go from the smallest up, which also puts "s" after the suffixes that end in it.
	timeSuffixes = []suffix{
		{"ns", int64(time.Nanosecond)}, {"us", int64(time.Microsecond)}, {"ms", int64(time.Millisecond)},
		{"s", int64(time.Second)}, {"m", int64(time.Minute)}, {"h", int64(time.Hour)}, {"d", int64(24 * time.Hour)},
	}
)

// cutScale returns s without its suffix, and the scale of that, or else the given one.
func cutScale(s string, suffixes []suffix, scale int64) (string, int64) {
	for _, suffix := range suffixes {
		if at := len(s) - len(suffix.text); at >= 0 && strings.EqualFold(s[at:], suffix.text) {
			return s[:at], suffix.scale
		}
	}
	return s, scale
}

// parseScaled multiplies a decimal number by the scale of its suffix, or by
// scale if it has none. A product that overflows is clamped.
func parseScaled(s string, suffixes []suffix, scale int64) (n int64, clamped bool, err error) {
	s, scale = cutScale(s, suffixes, scale)
	n, err = strconv.ParseInt(s, 10, 64)
	switch {
	case err != nil:
		return 0, false, errors.Unwrap(err)
	case n > math.MaxInt64/scale:
		return math.MaxInt64, true, nil
	case n < math.MinInt64/scale:
		return math.MinInt64, true, nil
	}
	return n * scale, false, nil
}

func parseSize(s string) (int64, error) {
	n, clamped, err := parseScaled(s, sizeSuffixes, 1)
	if clamped {
		err = strconv.ErrRange
	}
	if err != nil {
		return 0, fmt.Errorf("%w: want a whole number with an optional k, m, g, t, p or e, below 8e", err)
	}
	return n, nil
}

func parseDuration(s string, unit time.Duration) (time.Duration, error) {
	// Clamping is no error: people write Long.MAX_VALUE to mean "never".
	n, _, err := parseScaled(s, timeSuffixes, int64(unit))
	if err != nil {
		return 0, fmt.Errorf("%w: want a whole number with an optional ns, us, ms, s, m, h or d", err)
	}
	return time.Duration(n), nil
}

// parseCount is parseDuration in one of Hadoop's units, of which each divides the larger ones.
func parseCount(s string, unit time.Duration) (int64, error) {
	if _, err := parseDuration(s, unit); err != nil {
		return 0, err
	}
	number, scale := cutScale(s, timeSuffixes, int64(unit))
	n, _, err := parseScaled(number, nil, max(scale/int64(unit), 1))
	return n / max(int64(unit)/scale, 1), err
}

func suffixOf(unit time.Duration) (string, error) {
	for _, suffix := range timeSuffixes {
		if suffix.scale == int64(unit) {
			return suffix.text, nil
		}
	}
	return "", fmt.Errorf("the unit is %v, but must be 1ns, 1µs, 1ms, 1s, 1m, 1h or 24h", unit)
}

func parseFloat(s string, bits int) (float64, error) {
	f, ok := javafmt.ParseFloat(s, bits)
	if !ok {
		return 0, fmt.Errorf("%w: want a number such as 0.75 or 1e-3", strconv.ErrSyntax)
	}
	return f, nil
}

func splitList(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ',' })
}

// Java's \s includes the vertical tab.
var listSeparator = regexp.MustCompile(`[\s\v]*[,\n][\s\v]*`)

// splitTrimmedList cuts a value that is already trimmed.
func splitTrimmedList(s string) []string {
	items := listSeparator.Split(s, -1)
	for len(items) > 0 && items[len(items)-1] == "" {
		items = items[:len(items)-1]
	}
	return items
}
