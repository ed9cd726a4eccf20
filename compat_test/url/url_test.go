package url

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java/url"
)

var probe = hadoop.Probe{Class: "UrlProbe", Extras: []string{"url"}}

// A question is an operation and two arguments.
type question [3]string

func TestAnswersAreTheJVMs(t *testing.T) {
	questions := append([]question{
		{"decode", "a+b%20%C3%A9%E2%82", "UTF-8"}, {"decode", "100%", "UTF-8"}, {"decode", "%u00e9", "utf8"}, {"decode", "%+1%１２", "UTF-8"},
		{"decode", "%E9", "ISO-8859-1"}, {"decode", "%D6%D0%CE%C4", "GBK"}, {"decode", "a", "no such"},
		{"encode", "a b~*é😀", "UTF-8"}, {"encode", "é€😀", "ISO-8859-1"}, {"encode", "中文", "gbk"},
		{"decode", "a", "utf_8"}, {"encode", "a", "iso88591"}, {"encode", "é", "L1"}, {"encode", "a", "u-t-f-8"}, {"url", "jar:x"}, {"url", "jar:file:/a#!/"},
		{"url", "example.com/a"}, {"url", "hdfs://nn/a"}, {"url", " HTTP://u:p@Example.com:8080/a b?q=1#top "},
		{"link", "http://a/b/c?q#f", "?x"}, {"link", "http://a/b/c?q#f", ""}, {"link", "http://a/b/c", "../../../d"},
		{"uri", "http://a_b/c"}, {"uri", "/a b"}, {"uri", "//]@%zz"}, {"uri", "//]^%zz"}, {"uri", "http://a/?q=a|b"}, {"resolve", "http://a", "b"}, {"normalize", "file:///a/./b"},
	}, drawQuestions(rand.New(rand.NewPCG(1, 2)), 300)...)
	compare(t, questions, hadoop.Recorded[string](t, probe, "answers", questions))
}

func compare(t *testing.T, questions []question, answers []string) {
	t.Helper()
	differences := 0
	for i, q := range questions {
		got, want := answer(q), answers[i]
		// For a huge number at the end of an IPv6 address, Java lets the wrong exception through.
		alike := strings.HasPrefix(want, "NumberFormatException") && strings.HasPrefix(got, "URISyntaxException")
		if got != want && !alike {
			if differences++; differences <= 20 {
				t.Errorf("%q:\n got %q\nwant %q", q, got, want)
			}
		}
	}
	if differences > 0 {
		t.Errorf("%d of %d answers differ", differences, len(questions))
	}
}

func answer(q question) string {
	text, err := call(q[0], q[1], q[2])
	if err != nil {
		return err.Error()
	}
	return text
}

func call(operation, a, b string) (string, error) {
	switch operation {
	case "decode":
		return url.Decode(a, b)
	case "encode":
		return url.Encode(a, b)
	case "url", "link", "toURI":
		return callOnURL(operation, a, b)
	}
	u, err := url.NewURI(a)
	if err != nil {
		return "", err
	}
	switch operation {
	case "normalize":
		u = u.Normalize()
	case "resolve":
		u, err = u.ResolveString(b)
	case "compare":
		other, err := url.NewURI(b)
		if err != nil {
			return "", err
		}
		return list(u.Equals(other), cmp.Compare(u.CompareTo(other), 0)), nil
	}
	return partsOfURI(u, err)
}

func callOnURL(operation, a, b string) (string, error) {
	u, err := url.NewURL(a)
	if err == nil && operation == "link" {
		u, err = url.NewURLFrom(u, b)
	}
	if err != nil {
		return "", err
	}
	if operation == "toURI" {
		return partsOfURI(u.ToURI())
	}
	return list(u, u.Protocol(), orNull(u.Authority()), orNull(u.UserInfo()), u.Host(), u.Port(), u.DefaultPort(),
		u.Path(), orNull(u.Query()), u.File(), orNull(u.Ref())), nil
}

func partsOfURI(u *url.URI, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return list(u, u.IsAbsolute(), u.IsOpaque(), orNull(u.Scheme()), u.RawSchemeSpecificPart(), u.SchemeSpecificPart(),
		orNull(u.RawAuthority()), orNull(u.Authority()), orNull(u.RawUserInfo()), orNull(u.UserInfo()), orNull(u.Host()), u.Port(),
		orNull(u.RawPath()), orNull(u.Path()), orNull(u.RawQuery()), orNull(u.Query()), orNull(u.RawFragment()), orNull(u.Fragment()),
		u.HashCode()), nil
}

func orNull(part string, present bool) string {
	if !present {
		return "null"
	}
	return part
}

func list(parts ...any) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = fmt.Sprint(part)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
