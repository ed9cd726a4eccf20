//go:build hadoop

package url

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var questionCount = flag.Int("questions", 100_000, "how many random questions to ask")

func TestRandomQuestions(t *testing.T) {
	questions := drawQuestions(hadoop.Rand(t), *questionCount)
	compare(t, questions, hadoop.Live[string](t, probe, questions))
}

func TestEachCharacterInAnAuthority(t *testing.T) {
	var questions []question
	for r := range rune(0x10000) {
		questions = append(questions, question{"url", "http://a" + string(r) + "b/"}, question{"uri", "//a" + string(r)})
	}
	compare(t, questions, hadoop.Live[string](t, probe, questions))
}

func TestEachCharacterOfEachCharset(t *testing.T) {
	var questions []question
	for name := range strings.FieldsSeq(`UTF-8 UTF8 US-ASCII ASCII ISO-8859-1 ISO8859_1 8859_1 latin1 ISO-8859-2 latin2 ISO-8859-3 ISO-8859-4
		ISO-8859-5 ISO-8859-6 ISO-8859-7 ISO-8859-8 ISO-8859-9 ISO-8859-13 ISO-8859-15 Latin-9 windows-1250 Cp1251 windows-1252 Cp1253
		windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 KOI8-R GBK CP936 GB2312 EUC_CN EUC-KR Shift_JIS SJIS`) {
		// A question has a row of pairs, or of characters. A dot ends a run of escapes.
		for first := range 256 {
			var pairs, characters strings.Builder
			for second := range 256 {
				fmt.Fprintf(&pairs, "%%%02x%%%02x.", first, second)
				characters.WriteRune(rune(first<<8 | second))
			}
			questions = append(questions, question{"decode", pairs.String(), name}, question{"encode", characters.String(), name})
		}
	}
	compare(t, questions, hadoop.Live[string](t, probe, questions))
}
