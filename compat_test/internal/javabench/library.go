//go:build linux

package javabench

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// libraryCases returns the calls on strings and numbers that a ported job makes for each record.
func libraryCases() []Case {
	return []Case{
		splitCase(",", 0, record(",")),
		splitCase(`\t`, 0, record("\t")),
		splitCase(`\|`, 0, record("|")),
		splitCase(",", 3, record(",")),
		splitCase("::", 0, record("::")),
		splitCase("[,;]", 0, record(",", ";")),
		splitCase(`\s+`, 0, prose(english)),
		splitCase(`\W+`, 0, prose(english)),
		libraryCase("StringTokenizer", "tokenize", prose(english), tokenize),
		libraryCase("toLowerCase", "toLowerCase", prose(english), toLowerCase),
		libraryCase("toLowerCase, with accents", "toLowerCase", prose(french), toLowerCase),
		libraryCase("toUpperCase", "toUpperCase", prose(english), toUpperCase),
		libraryCase("trim", "trim", paddedWord, trim),
		libraryCase("indexOf and substring", "cutAtComma", record(","), cutAtComma),
		libraryCase("compareTo", "compareTo", host, compareTo),
		libraryCase("equalsIgnoreCase", "equalsIgnoreCase", method, equalsIgnoreCase),
		libraryCase("Text.toString", "textToString", prose(english), textToString),
		libraryCase("Text.toString, with accents", "textToString", prose(french), textToString),
		libraryCase("Text.toString and hashCode", "hashCode", host, hashCode),
		libraryCase("parseInt", "parseInt", count, parseInt),
		libraryCase("parseLong", "parseLong", timestamp, parseLong),
		libraryCase("parseDouble of a price", "parseDouble", price, parseDouble),
		libraryCase("parseDouble of 17 digits", "parseDouble", quotient, parseDouble),
		libraryCase("Double.toString of a price", "formatDouble", price, formatDouble),
		libraryCase("Double.toString of 17 digits", "formatDouble", quotient, formatDouble),
		libraryCase(`format("%.2f")`, "formatFixed", quotient, formatFixed),
		libraryCase("writeUTF", "writeUTF", host, writeUTF),
		libraryCase("readUTF", "readUTF", host, readUTF),
		libraryCase("readUTF, with accents", "readUTF", prose(french), readUTF),
	}
}

func libraryCase(name, twin string, input func(*rand.Rand) string, prepare func([]string) Operation) Case {
	return Case{Name: name, Java: "LibraryOperations." + twin, Input: input, Go: prepare}
}

func splitCase(expr string, limit int, input func(*rand.Rand) string) Case {
	name := fmt.Sprintf("split(%q)", expr)
	if limit != 0 {
		name = fmt.Sprintf("split(%q, %d)", expr, limit)
	}
	c := libraryCase(name, "split", input, func(inputs []string) Operation {
		pattern := java.MustCompile(expr)
		return func(i int, sink *Sink) {
			for _, field := range java.Split(inputs[i], pattern, limit) {
				sink.String(field)
			}
		}
	})
	c.Arguments = []string{expr, strconv.Itoa(limit)}
	return c
}

// must ends the benchmark on an error, which its own inputs never cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func convert[T any](inputs []string, one func(string) T) []T {
	converted := make([]T, len(inputs))
	for i, input := range inputs {
		converted[i] = one(input)
	}
	return converted
}

func asText(s string) writable.Text { return writable.Text(s) }

func asDouble(s string) float64 { return must(strconv.ParseFloat(s, 64)) }

func tokenize(inputs []string) Operation {
	return func(i int, sink *Sink) {
		tokens := java.NewStringTokenizer(inputs[i], java.Whitespace)
		for tokens.HasMoreTokens() {
			sink.String(must(tokens.NextToken()))
		}
	}
}

func toLowerCase(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.String(java.ToLowerCase(inputs[i])) }
}

func toUpperCase(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.String(java.ToUpperCase(inputs[i])) }
}

func trim(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.String(java.Trim(inputs[i])) }
}

func cutAtComma(inputs []string) Operation {
	return func(i int, sink *Sink) {
		comma := java.IndexOf(inputs[i], ",")
		sink.String(must(java.Substring(inputs[i], 0, comma)))
		sink.String(must(java.SubstringFrom(inputs[i], comma+1)))
	}
}

func compareTo(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.Int(java.CompareTo(inputs[i], inputs[i^1])) }
}

func equalsIgnoreCase(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.Bool(java.EqualsIgnoreCase(inputs[i], inputs[i^1])) }
}

func textToString(inputs []string) Operation {
	texts := convert(inputs, asText)
	return func(i int, sink *Sink) { sink.String(texts[i].String()) }
}

func hashCode(inputs []string) Operation {
	texts := convert(inputs, asText)
	return func(i int, sink *Sink) { sink.Int(int(java.HashCode(texts[i].String()))) }
}

func parseInt(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.Int(int(must(java.ParseInt(inputs[i])))) }
}

func parseLong(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.Int(int(must(java.ParseLong(inputs[i])))) }
}

func parseDouble(inputs []string) Operation {
	return func(i int, sink *Sink) { sink.Double(must(java.ParseDouble(inputs[i]))) }
}

func formatDouble(inputs []string) Operation {
	numbers := convert(inputs, asDouble)
	return func(i int, sink *Sink) { sink.String(java.FormatDouble(numbers[i])) }
}

func formatFixed(inputs []string) Operation {
	numbers := convert(inputs, asDouble)
	return func(i int, sink *Sink) { sink.String(java.FormatFixed(numbers[i], 2)) }
}

func writeUTF(inputs []string) Operation {
	var out writable.DataOutput
	return func(i int, sink *Sink) {
		out.Reset(out.Bytes()[:0])
		out.WriteUTF(inputs[i])
		sink.Bytes(out.Bytes())
	}
}

func readUTF(inputs []string) Operation {
	var out writable.DataOutput
	encoded := convert(inputs, func(s string) []byte {
		start := out.Len()
		out.WriteUTF(s)
		return out.Bytes()[start:]
	})
	var in writable.DataInput
	return func(i int, sink *Sink) {
		in.Reset(encoded[i])
		sink.String(in.ReadUTF())
	}
}
