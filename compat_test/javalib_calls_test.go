package compat

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

var libraryProbe = hadoop.Probe{Class: "JavaLibraryProbe"}

// libraryCall is a question for JavaLibraryProbe, which shows what each family
// of calls does with the fields.
type libraryCall struct {
	Call string       `json:"call"`
	S    hadoop.Bytes `json:"s,omitempty"`
	T    hadoop.Bytes `json:"t,omitempty"`
	U    hadoop.Bytes `json:"u,omitempty"`
	N    int64        `json:"n,omitempty"`
	M    int32        `json:"m,omitempty"`
}

func doubleCall(call string, v float64, m int32) libraryCall {
	return libraryCall{Call: call, N: int64(math.Float64bits(v)), M: m}
}

// checkLibrary makes each call on a string and on a Text, and compares the
// results with Java's.
func checkLibrary(t *testing.T, calls []libraryCall, answers [][]hadoop.Bytes) {
	t.Helper()
	failures := 0
	for i, call := range calls {
		for _, got := range []libraryResults{callLibrary[string](call), callLibrary[writable.Text](call)} {
			// Java refuses some look-behinds of limited length that work here.
			if slices.Equal(got, answers[i]) || slices.Equal(answers[i], libraryResults{"bad look-behind"}) {
				continue
			}
			t.Errorf("%s(%q, %q, %q, %d, %d)\n  Go %q\nJava %q", call.Call, call.S, call.T, call.U, call.N, call.M, got, answers[i])
			if failures++; failures == 20 {
				t.FailNow()
			}
			break
		}
	}
}

type libraryResults []hadoop.Bytes

func (r *libraryResults) add(values ...any) {
	for _, v := range values {
		if text, ok := v.(writable.Text); ok {
			v = string(text) // Its String method would hide malformed bytes.
		}
		*r = append(*r, hadoop.Bytes(fmt.Sprint(v)))
	}
}

func (r *libraryResults) attempt(value any, err error) {
	if _, ok := errors.AsType[*java.NumberFormatError](err); ok {
		value = err
	} else if err != nil {
		value = "error"
	}
	r.add(value)
}

func callLibrary[S java.String](c libraryCall) (r libraryResults) {
	s, t, double := S(c.S), string(c.T), math.Float64frombits(uint64(c.N))
	switch c.Call {
	case "string":
		r.add(java.ToString(s), java.Length(s), java.HashCode(s), java.Trim(s))
	case "lines":
		lines := bufio.NewScanner(iotest.OneByteReader(strings.NewReader(string(s))))
		for lines.Split(java.ScanLines); lines.Scan(); {
			r.add(java.ToString(lines.Bytes()))
		}
	case "case":
		r.add(java.ToLowerCase(s), java.ToUpperCase(s))
	case "compare":
		r.add(java.CompareTo(s, t), java.EqualsIgnoreCase(s, t))
	case "index":
		r.add(java.IndexOf(s, t), java.IndexOfFrom(s, t, int(c.N)), java.LastIndexOf(s, t))
		r.attempt(java.CharAt(s, int(c.N)))
		r.attempt(java.SubstringFrom(s, int(c.N)))
		r.attempt(java.Substring(s, int(c.N), int(c.M)))
	case "tokens":
		return callTokenizer(s, t)
	case "parse":
		r.attempt(java.ParseInt(s))
		r.attempt(java.ParseLong(s))
		f, err := java.ParseFloat(s)
		r.attempt(java.FloatHashCode(f), err) // which is floatToIntBits
		d, err := java.ParseDouble(s)
		r.attempt(doubleToLongBits(d), err)
		r.add(java.ParseBoolean(s))
	case "hash":
		r.add(java.LongHashCode(c.N), java.DoubleHashCode(double), java.FloatHashCode(math.Float32frombits(uint32(c.M))), java.BooleanHashCode(c.M > 0))
		r.add(java.Hash(java.HashCode(s), java.LongHashCode(c.N), 0, c.M), java.BytesHashCode([]byte(s)))
		r.add(java.ArrayHashCode([]int64{c.N, int64(c.M)}, java.LongHashCode))
	case "round":
		r.add(java.Round(double), java.RoundFloat(float32(double)), java.ToLong(double), java.ToInt(double), int16(java.ToInt(double)))
	case "print":
		r.add(java.FormatDouble(double), java.FormatFloat(float32(double)))
	case "fixed":
		r.add(java.FormatFixed(double, int(c.M)))
	case "random":
		return callRandom(java.NewRandom(c.N), c.M)
	case "gaussian":
		random := java.NewRandom(c.N)
		r.add(java.ArrayHashCode(make([]struct{}, c.M), func(struct{}) int32 { return java.DoubleHashCode(random.NextGaussian()) }))
	case "regex":
		return callRegex(s, t, string(c.U), int(c.M))
	case "quote":
		quoted := java.Quote(java.ToString(s))
		r.add(quoted, java.Matches(s, java.MustCompile(quoted)))
	}
	return r
}

func doubleToLongBits(v float64) int64 {
	if math.IsNaN(v) {
		return 0x7ff8 << 48
	}
	return int64(math.Float64bits(v))
}

func callTokenizer[S java.String](s S, delimiters string) (r libraryResults) {
	if delimiters == "default" {
		delimiters = java.Whitespace
	}
	tokenizer := java.NewStringTokenizer(s, delimiters)
	for ranged := range java.Tokens(s, delimiters) {
		r.add(tokenizer.CountTokens())
		more := tokenizer.HasMoreTokens()
		if token, err := tokenizer.NextToken(); more && string(token) == string(ranged) {
			r.attempt(token, err)
		}
	}
	if !tokenizer.HasMoreTokens() {
		r.attempt(tokenizer.NextToken())
	}
	return r
}

func callRandom(random *java.Random, bound int32) (r libraryResults) {
	r.add(random.NextInt(), random.NextIntN(bound), random.NextLong(), random.NextBoolean())
	r.add(math.Float32bits(random.NextFloat()), doubleToLongBits(random.NextDouble()))
	bytes, list := make([]byte, bound%11), make([]int, bound%13)
	random.NextBytes(bytes)
	for i := range list {
		list[i] = i
	}
	java.Shuffle(list, random)
	r.add(java.BytesHashCode(bytes), list, doubleToLongBits(random.NextGaussian()))
	random.SetSeed(int64(bound))
	r.add(doubleToLongBits(random.NextGaussian()))
	return r
}

func callRegex[S java.String](s S, expr, replacement string, limit int) (r libraryResults) {
	p, err := java.Compile(expr)
	if err != nil {
		return libraryResults{"bad pattern"}
	}
	m := java.NewMatcher(p, s)
	groups := func(matched bool) string {
		if !matched {
			return "false"
		}
		var text strings.Builder
		for i := range p.GroupCount() + 1 {
			fmt.Fprintf(&text, "(%d %d %s)", m.Start(i), m.End(i), string(m.Group(i)))
		}
		return text.String()
	}
	for m.Find() {
		r.add(groups(true))
	}
	r.add(groups(m.Matches()))
	if m.LookingAt() {
		r.add(groups(true), groups(m.Find()))
	}
	r.add(java.Matches(s, p))
	var fields []string
	for _, field := range java.Split(s, p, limit) {
		fields = append(fields, string(field))
	}
	r.add(len(fields), strings.Join(fields, "|"))
	r.attempt(java.ReplaceAll(s, p, replacement))
	r.attempt(java.ReplaceFirst(s, p, replacement))
	return r
}
