package url_test

import (
	"errors"
	neturl "net/url"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/url"
)

// The comparisons with the JVM are in compat_test/url.

func TestWhatJavaHasBeyondThisPackageIsRefused(t *testing.T) {
	if _, err := url.NewURL("jar:file:/a.jar!/b"); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a jar URL gives %v", err)
	}
	if _, err := url.Encode("a", "Big5"); !errors.Is(err, url.ErrUnsupportedEncoding) {
		t.Errorf("Big5 gives %v", err)
	}
}

func TestResultsOutliveAReusedText(t *testing.T) {
	line := writable.Text("http://a/b")
	decoded, _ := url.Decode(line, "UTF-8")
	address, _ := url.NewURL(line)
	reference, _ := url.NewURI(line)
	clear(line)
	for _, got := range []string{string(decoded), address.String(), reference.String()} {
		if got != "http://a/b" {
			t.Errorf("got %q", got)
		}
	}
}

func FuzzForm(f *testing.F) {
	f.Add("a+%C3%A9%１２%-0 \xff")
	f.Fuzz(func(t *testing.T, s string) {
		for _, charset := range []string{"UTF-8", "GBK"} {
			if text, err := url.Decode(s, charset); !utf8.ValidString(text) || err != nil && !errors.Is(err, url.ErrIllegalArgument) {
				t.Errorf("%s: %q, %v", charset, text, err)
			}
		}
		encoded, _ := url.Encode(s, "UTF-8")
		if text, err := url.Decode(encoded, "UTF-8"); text != java.ToString(s) || err != nil {
			t.Errorf("%q comes back as %q, %v", encoded, text, err)
		}
	})
}

func FuzzURL(f *testing.F) {
	f.Add("http://u@[::1%a]:80/a/b?c#d", "../.././e/..")
	f.Fuzz(func(t *testing.T, context, link string) {
		page, _ := url.NewURL(context)
		u, err := url.NewURLFrom(page, link)
		if err == nil && (u.Protocol() == "" || u.Port() < -1 || !utf8.ValidString(u.String())) {
			t.Errorf("got %q", u)
		}
		if err != nil && !errors.Is(err, url.ErrMalformedURL) && !errors.Is(err, errors.ErrUnsupported) {
			t.Error(err)
		}
	})
}

func FuzzURI(f *testing.F) {
	f.Add("http://u@[::1.2.3.4%a]:80/a/b?c%20#d", "../.././e:f/..")
	f.Fuzz(func(t *testing.T, base, reference string) {
		u, err := url.NewURI(base)
		if err == nil {
			u, err = u.ResolveString(reference)
		}
		if err != nil {
			if syntax, ok := errors.AsType[*url.URISyntaxError](err); !ok || syntax.Index > java.Length(syntax.Input) {
				t.Error(err)
			}
			return
		}
		once := u.Normalize()
		if twice := once.Normalize(); !twice.Equals(once) || twice.HashCode() != once.HashCode() || !utf8.ValidString(once.SchemeSpecificPart()) {
			t.Errorf("%q, then %q", once, twice)
		}
	})
}

func BenchmarkAgainstNetURL(b *testing.B) {
	const address, form = "https://www.example.com/products/12345.html?q=caf%C3%A9+au+lait&page=2", "caf%C3%A9+au+lait+%26+croissants"
	run := func(name string, call func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := call(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("Decode", func() error { _, err := url.Decode(form, "UTF-8"); return err })
	run("net/url.QueryUnescape", func() error { _, err := neturl.QueryUnescape(form); return err })
	run("NewURL", func() error { _, err := url.NewURL(address); return err })
	run("NewURI", func() error { _, err := url.NewURI(address); return err })
	run("net/url.Parse", func() error { _, err := neturl.Parse(address); return err })
}
