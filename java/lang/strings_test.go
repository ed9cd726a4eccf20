package lang_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/java/charset"
	"github.com/howdah-mr/howdah/java/lang"
)

// The answers themselves are compared with a JVM's by the programs Jdk*.java of compat_test/port/language.

// checkIndexes compares the functions that take an index with a plain reading of the UTF-16 units.
func checkIndexes(t *testing.T, s string, index int) {
	t.Helper()
	units := utf16.Encode([]rune(s))
	if got := lang.Length(s); got != len(units) {
		t.Fatalf("Length(%q) = %d, want %d", s, got, len(units))
	}
	if index < 0 || index >= len(units) {
		err := lang.Try(func() error { lang.CharAt(s, index); return nil })
		if !lang.StringIndexOutOfBoundsException.IsInstance(err) {
			t.Fatalf("CharAt(%q, %d) throws %v", s, index, err)
		}
		return
	}
	if got := lang.CharAt(s, index); got != units[index] {
		t.Fatalf("CharAt(%q, %d) = %#x, want %#x", s, index, got, units[index])
	}
	want := slices.Index(units[index:], 'é')
	if want >= 0 {
		want += index
	}
	if got := lang.IndexOf(s, "é", index); got != want {
		t.Fatalf("IndexOf(%q, é, %d) = %d, want %d", s, index, got, want)
	}
	if isSecondHalf := units[index]&0xfc00 == 0xdc00; !isSecondHalf && lang.SubstringFrom(s, index) != string(utf16.Decode(units[index:])) {
		t.Fatalf("SubstringFrom(%q, %d) = %q", s, index, lang.SubstringFrom(s, index))
	}
}

func TestIndexesInAnyOrderAndOfSeveralStrings(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var texts []string
	for _, letters := range []string{"a", "aaaaaaaaaaaaaaaaaaaaaaaé", "aé好😀", "😀", "好"} {
		runes := make([]rune, 200)
		for i := range runes {
			runes[i] = []rune(letters)[r.IntN(len([]rune(letters)))]
		}
		texts = append(texts, string(runes), string(runes[:5]))
	}
	for range 5000 {
		checkIndexes(t, texts[r.IntN(len(texts))], r.IntN(260)-2)
	}
}

func FuzzIndexes(f *testing.F) {
	f.Add("aé好😀"+strings.Repeat("x", 130), 4, 131)
	f.Fuzz(func(t *testing.T, s string, first, second int) {
		s = strings.ToValidUTF8(s, "?")
		checkIndexes(t, s, first)
		checkIndexes(t, s, second)
	})
}

func FuzzParsers(f *testing.F) {
	f.Add("-１２", int32(10))
	f.Fuzz(func(t *testing.T, s string, radix int32) {
		small, smallErr := lang.ParseInteger[int64](s, radix)
		large, largeErr := lang.ParseBigInteger(s, radix)
		if fits := largeErr == nil && large.IsInt64(); fits != (smallErr == nil) || fits && large.Int64() != small {
			t.Errorf("%q in the radix %d is %d (%v) and %v (%v)", s, radix, small, smallErr, large, largeErr)
		}
	})
}

func TestWhatGoCannotHoldIsNotCaught(t *testing.T) {
	for name, call := range map[string]func(){
		"the first half":   func() { lang.Substring("a😀", 0, 2) },
		"the second half":  func() { lang.SubstringFrom("😀", 1) },
		"a lone half":      func() { lang.StringOfChars([]uint16{0xd83d, 'a'}) },
		"a search for one": func() { lang.Sought(0xd83d) },
		"between halves":   func() { lang.Replace("😀", "", "-") },
		"a cut builder":    func() { b := lang.NewStringBuilder("😀"); b.SetLength(1); _ = b.String() },
		"a null string":    func() { lang.Unpadded([]string{"a"}, 2) },
		"a spare place":    func() { lang.ToArray([]string{"a"}, make([]string, 2)) },
		"a fraction":       func() { lang.NumericValue('½') },
		"a short UUID":     func() { _, _ = lang.ParseUUID("1-2-3-4-5") },
		"a JVM's property": func() { lang.Property("java.version") },
		"another charset":  func() { charset.ForName("Big5") },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
					t.Errorf("the panic is %v", err)
				}
			}()
			t.Error("it returned", lang.Try(func() error { call(); return nil }))
		})
	}
}

func BenchmarkLoopOfCharAt(b *testing.B) {
	for _, text := range []struct{ name, s string }{
		{"line", strings.Repeat("word ", 16)}, {"megabyte", strings.Repeat("word ", 200_000)}, {"wide megabyte", strings.Repeat("好 ", 250_000)},
	} {
		b.Run(text.name, func(b *testing.B) {
			for b.Loop() {
				for i := 0; i < lang.Length(text.s); i++ {
					lang.CharAt(text.s, i)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*lang.Length(text.s)), "ns/char")
		})
	}
}

func BenchmarkBuilding(b *testing.B) {
	words := strings.Fields("the quick brown fox jumps over the lazy dog")
	b.Run("StringBuilder", func(b *testing.B) {
		for b.Loop() {
			var line lang.StringBuilder
			for _, word := range words {
				line.Append(word)
				line.AppendChars(',')
			}
			_ = line.String()
		}
	})
	b.Run("strings.Builder", func(b *testing.B) {
		for b.Loop() {
			var line strings.Builder
			for _, word := range words {
				line.WriteString(word)
				line.WriteByte(',')
			}
			_ = line.String()
		}
	})
}
