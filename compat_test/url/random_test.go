package url

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator draws text that is mostly well formed, since a parser gives up at the first mistake.
type generator struct{ *rand.Rand }

// pick chooses one of the texts between bars. Here ¦ stands for a bar itself.
func (g generator) pick(choices string) string {
	list := strings.Split(choices, "|")
	return strings.ReplaceAll(list[g.IntN(len(list))], "¦", "|")
}

func (g generator) repeat(most int, separator, choices string) string {
	pieces := make([]string, g.IntN(most+1))
	for i := range pieces {
		pieces[i] = g.pick(choices)
	}
	return strings.Join(pieces, separator)
}

func (g generator) oneIn(n int, text string) string {
	if g.IntN(n) == 0 {
		return text
	}
	return ""
}

const (
	oddities = "%|%4|%zz|%41|:|/|//|?|#|@|[|]|.|..|-|_|+| |\t|\n|\r|\x00|\x7f|\u0080|\u00a0|\u2003|¦|\\|^|{|\"|<|é|İ|😀|１|℀|＠|a|F|0|9|;|=|,|~|$"
	words    = "a|b|B|1|%20|%c3%A9|%C3|%a9|%E2%82|%F0%9F%98%80|%ED%A0%80|%2F|é|～|😀|+|=|&|:|@|/|?|[|]"
)

// spoil makes up to two small mistakes in a third of the texts.
func (g generator) spoil(text string) string {
	for range max(g.IntN(6)-3, 0) {
		runes := []rune(text)
		at := g.IntN(len(runes) + 1)
		text = string(runes[:at]) + g.pick(oddities+"||||") + string(runes[min(at+g.IntN(2), len(runes)):])
	}
	return text
}

func (g generator) ipv4() string {
	numbers := make([]string, 4-g.IntN(8)/7+g.IntN(8)/7)
	for i := range numbers {
		numbers[i] = g.pick("0|1|7|10|10|99|255|255|007|0000001|256")
	}
	return strings.Join(numbers, ".")
}

func (g generator) host() string {
	const groups = "0|1|1|a|a|ffff|ffff|FE80|00001|12345"
	switch g.IntN(8) {
	case 0:
		return g.ipv4()
	case 1:
		return "[" + g.repeat(4, ":", groups) + "::" + g.repeat(4, ":", groups) + g.oneIn(3, g.pick(":|")+g.ipv4()) + g.oneIn(4, g.pick("%|%eth0|%25a|%a_.|%aB")) + "]"
	case 2:
		return "[" + g.pick("|1:2:3:4:5:6|1:2:3:4:5:6:|1:2:3:4:5:6:") + g.pick(g.ipv4()+"|"+g.repeat(3, ":", groups)) + "]"
	}
	return g.repeat(2, "", "www.|a-b.|1.|a_b.|-a.|a-.") + g.pick("example|example|Example|com|a.|1|9a|")
}

func (g generator) authority() string {
	return g.oneIn(5, g.pick("u@|u:p@|@|%4a@|%4A@|é@|a@b@")) + g.host() + g.oneIn(3, g.pick(":|:80|:80|:080|:8080|:-1|:-2|:+5|:2147483647|:2147483648|:x"))
}

func (g generator) path() string {
	return g.repeat(6, "/", "a|a|b|c.html|.|.|..|..|..||..x|.x|a:b|%2e|%c3%a9|é")
}

func (g generator) ending() string {
	return g.oneIn(3, "?"+g.repeat(3, "", words)) + g.oneIn(3, "#"+g.repeat(2, "", words))
}

func (g generator) absolute() string {
	scheme := g.pick("http|http|http|http|http|https|HTTP|ftp|file|file|mailto|hdfs|url:http| http|a+1")
	if g.IntN(5) == 0 {
		return g.spoil(scheme + ":" + g.pick("|/|///|////") + g.path() + g.ending())
	}
	return g.spoil(scheme + "://" + g.authority() + g.oneIn(2, "/"+g.path()) + g.oneIn(2, "/"+g.path()) + g.ending())
}

func (g generator) reference() string {
	if g.IntN(5) == 0 {
		return g.absolute()
	}
	return g.spoil(g.oneIn(8, "//"+g.authority()) + g.oneIn(6, "/") + g.path() + g.ending())
}

func (g generator) form() string {
	return g.spoil(g.repeat(6, "", words+"| |*|~|%+1|%-0|%-1|%１２|%ａＢ|%٣٤|€|"+fmt.Sprintf("%%%02x|%%%02X", g.IntN(256), g.IntN(256))))
}

func drawQuestions(r *rand.Rand, count int) []question {
	g := generator{r}
	questions := make([]question, count)
	for i := range questions {
		switch operation := g.pick("decode|encode|url|url|link|link|toURI|uri|uri|normalize|resolve|resolve|compare"); operation {
		case "decode", "encode":
			questions[i] = question{operation, g.form(), g.pick("UTF-8|UTF-8|utf8|ISO-8859-1|US-ASCII|windows-1252|GBK|GB2312|EUC-KR|Shift_JIS")}
		case "link":
			questions[i] = question{operation, g.absolute(), g.reference()}
		case "resolve":
			questions[i] = question{operation, []string{g.absolute(), g.reference()}[g.IntN(2)], g.reference()}
		case "normalize":
			questions[i] = question{operation, g.reference()}
		case "compare":
			text := g.absolute()
			questions[i] = question{operation, text, []string{g.absolute(), g.spoil(text), strings.ToLower(text)}[g.IntN(3)]}
		default:
			questions[i] = question{operation, g.absolute()}
		}
	}
	return questions
}
