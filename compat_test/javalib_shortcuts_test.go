package compat

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// An expression that starts with costlyStart backtracks so much over costlyText that the
// matcher goes on with the code that remembers its failures.
const (
	costlyStart = `(?:(?:x?){12}!)?x*+`
	costlyText  = "xxxxxxxxxxxx"
)

// TestJavaRegexShortcuts has expressions for each way in which the matcher saves work.
func TestJavaRegexShortcuts(t *testing.T) {
	const request = `10.0.0.1 - é [01/Jan/2024:00:00:00 +0000] "GET /a b HTTP/1.1" 200 - "x" "y" "z\"中"`
	cases := map[string][][2]string{
		"a run is read by the word": {
			{`.+`, "tab\tand\vvertical tab\u2028second line é\u0085third\rfourth\x00line"},
			{`\S+`, "control\x01characters non-breaking\u00a0space\tend"},
			{`[^",]+`, `a long field with é,"and one in quotes"`},
			{`\p{L}+`, "слово 中文 mot𐐀é, x"},
		},
		"a run gives nothing back": {
			{`(\d+)(\D*?)\d`, "12ab3 45 6"},
			{`\w{2,4},`, "a, abc, abcdef,"},
			{`\w+\b\W`, "abé ab."},
		},
		"a run ends only where the rest can start": {
			{`^(\S+) \S+ \S+ \[(.*?)\] "(\S+) (.*?) \S+" (\d{3}) (\d+|-) "(.*)" "(.*)"$`, request},
			{`(.*)é(.*?)[è中]`, "éaèéb中éc"},
			{`(.{2,5})[ab]`, "é中aébxxxxxa"},
			{`(.*?)$`, "a\nb\r\n"},
		},
		"a run is not tried twice": {
			{`(.*) (.*) (.+) \[(.*)\] (.*)`, request},
			{`(.*) (.*?) (.+?)" (\d)`, request},
			{`(?:ab|a)(\w+)b$`, "abb ab abab"},
		},
		"the next byte chooses": {
			{`(Jan|Jun|Jul|J|)(\w?)`, "Jul Ju Jan x"},
			{`"((?:[^"\\]|\\.)*)"`, request},
		},
		"a choice of characters is a class": {
			{`(a|é|\d)*é`, "aé1éb é"},
			{`(\w){2,3}b`, "abb aab aaab"},
			{`(?:(a|b)+,)*(.)*`, "ab,a,b"},
		},
		"starts are skipped": {
			{`(\bab)+c`, "cab ab abc"},
			{`\w+@\w+`, "name name@ name@host"},
			{`.*?b\d`, "ab ab\nab1"},
			{`\d{3}x?`, "12 123 12"},
			{`(?i)err|warn`, "Warning ERROR"},
			{`(?<=took=)\d+|(?<![a-c]é)!`, "took=12 ok=3 aé! dé!"},
			{`(^a)|\Ab`, "ba"},
		},
		"failures are remembered": {
			{`(\w+\s?){1,30}`, strings.Repeat("a", 14) + "! a b"},
			{`^(?:(\w+)\s?){1,30}!$|(a+)`, strings.Repeat("a", 14) + "?"},
			{costlyStart + `((a*)*|b)*(?=(?:a|,)+c)`, costlyText + "aab,ac ba,c"},
			{costlyStart + `(?:(?=(\w))\w+,)*(?:(?>(a))c|\w)`, costlyText + "ab,b,ab"},
		},
	}
	var calls []libraryCall
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		for _, c := range cases[name] {
			calls = append(calls, libraryCall{Call: "regex", T: hadoop.Bytes(c[0]), S: hadoop.Bytes(c[1]), U: "<$0>"})
		}
	}
	checkLibrary(t, calls, hadoop.Recorded[[]hadoop.Bytes](t, libraryProbe, "javalib_shortcuts", calls))
}
