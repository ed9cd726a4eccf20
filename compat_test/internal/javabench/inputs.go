//go:build linux

package javabench

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

func letters(r *rand.Rand, alphabet []rune) string {
	word := make([]rune, 2+r.IntN(8))
	for i := range word {
		word[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(word)
}

var (
	english = []rune("abcdefghijklmnopqrstuvwxyz")
	french  = []rune("abcdefghijlmnopqrstuvéèàç")
)

// prose returns a line of about 80 characters, in which some words have a capital.
func prose(alphabet []rune) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		words := make([]string, 8+r.IntN(9))
		for i := range words {
			words[i] = letters(r, alphabet)
			if r.IntN(6) == 0 {
				words[i] = strings.ToUpper(string(alphabet[r.IntN(len(alphabet))])) + words[i]
			}
		}
		return strings.Join(words, " ")
	}
}

// record returns a line of seven fields.
func record(separators ...string) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		date := fmt.Sprintf("2024-%02d-%02d", 1+r.IntN(12), 1+r.IntN(28))
		line := timestamp(r)
		for _, field := range []string{date, host(r), letters(r, english), count(r), price(r), letters(r, english)} {
			line += separators[r.IntN(len(separators))] + field
		}
		return line
	}
}

func host(r *rand.Rand) string {
	return fmt.Sprintf("10.%d.%d.%d", r.IntN(4), r.IntN(256), r.IntN(256))
}

func paddedWord(r *rand.Rand) string {
	return strings.Repeat(" ", r.IntN(2)) + letters(r, english) + strings.Repeat(" ", r.IntN(2))
}

// method returns one of a few words, in either case.
func method(r *rand.Rand) string {
	methods := []string{"GET", "get", "PUT", "POST", "post", "DELETE", "Delete"}
	return methods[r.IntN(len(methods))]
}

func count(r *rand.Rand) string { return strconv.Itoa(r.IntN(1 << r.IntN(20))) }

func timestamp(r *rand.Rand) string { return strconv.Itoa(1_700_000_000_000 + r.IntN(1e10)) }

func price(r *rand.Rand) string { return fmt.Sprintf("%d.%02d", r.IntN(1000), r.IntN(100)) }

// quotient returns a number with all the digits of a double, as a mean has.
func quotient(r *rand.Rand) string { return strconv.FormatFloat(1+1000*r.Float64(), 'f', -1, 64) }
