package conf

import (
	"encoding/xml"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

// A document either fails with a position, or gives properties that survive
// being written and read again.
func FuzzDocument(f *testing.F) {
	f.Add([]byte(document(entry("a", "<![CDATA[&]]>&#10;"), "<property name='b' value='1\n2' final='true'/>")))
	f.Add([]byte("<?xml version='1.0' encoding='GBK'?><!DOCTYPE c>" + document(entry("\xc3\xfb", "1"))))
	f.Add([]byte(document("<xi:include href='a'><xi:fallback>", entry("a", "1"), "</xi:fallback></xi:include>")))
	f.Add([]byte("\xff\xfe<\x00c\x00/\x00>\x00"))
	position := regexp.MustCompile(`^fuzz:\d+: .`)
	empty := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte) {
		first := loader{baseDir: empty, includes: maxIncludes} // With its includes used up, it opens no file.
		if err := first.parse("fuzz", data); err != nil {
			if !position.MatchString(err.Error()) {
				t.Fatalf("no position in %q", err)
			}
			return
		}
		for _, p := range first.properties {
			var text strings.Builder
			if err := xml.EscapeText(&text, []byte(p.value)); err != nil || !utf8.ValidString(p.name) {
				t.Fatalf("%+v: %v", p, err)
			}
			var second loader
			err := second.parse("again", []byte(document(entry("a", text.String()))))
			if err != nil || second.properties[0].value != p.value {
				t.Fatalf("%q came back as %+v, %v", p.value, second.properties, err)
			}
		}
	})
}

// Expansion keeps the text before the first reference, and can fail only by depth.
func FuzzExpand(f *testing.F) {
	f.Add("x${a${b}}", "${env.HOWDAH_UNSET:-${b}}", "")
	f.Add("${a}", "${b}", "${a}")
	f.Fuzz(func(t *testing.T, value, a, b string) {
		c := New()
		c.Set("a", a)
		c.Set("b", b)
		got, err := c.Get("k", value)
		literal, _, hasDollar := strings.Cut(value, "$")
		if err == nil && (!strings.HasPrefix(got, literal) || !hasDollar && got != value) ||
			err != nil && !errors.Is(err, errSubstitutionDepth) {
			t.Fatalf("%q gave %q, %v", value, got, err)
		}
	})
}

// The getters agree with one another and with the setters.
func FuzzValues(f *testing.F) {
	for _, seed := range []string{"-0x1F", "010", "128m", "1.5e3f", "0x1p3", "5ms", " a, b,,\nc,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		c := New()
		c.Set("k", value)
		long, longErr := c.GetLong("k", 0)
		if n, err := c.GetInt("k", 0); (err == nil) != (longErr == nil && long == int64(int32(long))) || err == nil && int64(n) != long {
			t.Errorf("GetInt = %d, %v, but GetLong = %d, %v", n, err, long, longErr)
		}
		if size, err := c.GetLongBytes("k", 0); err == nil && longErr == nil {
			if d, err := c.GetTimeDuration("k", 0, time.Nanosecond); size != long || d != time.Duration(long) {
				t.Errorf("%d is size %d and duration %v, %v", long, size, d, err)
			}
		}
		if want, err := c.GetDouble("k", 0); err == nil {
			c.SetDouble("again", want)
			if got, err := c.GetDouble("again", 0); err != nil || math.Float64bits(got) != math.Float64bits(want) {
				t.Errorf("%v came back as %v, %v", want, got, err)
			}
		}
		if items, err := c.GetTrimmedStrings("k", nil); err == nil && strings.ContainsAny(strings.Join(items, ""), ",\n") {
			t.Errorf("a separator is left in %q", items)
		}
	})
}

// What is left is a tail of the arguments, and every refusal is a UsageError.
func FuzzOptions(f *testing.F) {
	f.Add(`-D|"a=1"|-Db=2|--conf=c|-fs|local|--|-Dc=3`)
	f.Add("-jt|local")
	f.Fuzz(func(t *testing.T, line string) {
		args := strings.Split(line, "|")
		_, rest, err := splitOptions(args)
		if _, usage := errors.AsType[*UsageError](err); err != nil && !usage || !slices.Equal(rest, args[len(args)-len(rest):]) {
			t.Fatalf("%q left %q, %v", args, rest, err)
		}
	})
}
