package filesystem

import "testing"

// What Hadoop and Howdah agree on is tested in compat_test.

func mustParse(t *testing.T, s string) Path {
	t.Helper()
	p, err := ParsePath(s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func setWindows(t *testing.T, on bool) {
	was := windows
	t.Cleanup(func() { windows = was })
	windows = on
}

func TestParsePathCleansFully(t *testing.T) {
	for s, want := range map[string]string{".": ".", "a/..": ".", "/a/b/..": "/a", "/a/.": "/a", "/../a": "/a", "x/../a:b": "./a:b"} {
		if got := mustParse(t, s).String(); got != want {
			t.Errorf("%q is %q, want %q", s, got, want)
		}
	}
}

func TestJoinTakesNamesLiterally(t *testing.T) {
	setWindows(t, false)
	for _, dir := range []string{".", "d", "/", "file:/d", "hdfs://nn/"} {
		for _, name := range []string{"a:b", "hdfs:", "a,b", " ", "[*]{?}", `a\`, "%2F", "\xff"} {
			parent := mustParse(t, dir)
			child := parent.Join(name)
			if child.Name() != name || child.Parent() != parent || mustParse(t, child.String()) != child {
				t.Errorf("%q joined to %q is %#v", name, dir, child)
			}
		}
	}
}

func TestZeroPathStaysZero(t *testing.T) {
	for _, p := range []Path{mustParse(t, "/").Parent(), mustParse(t, ".").Parent(), Path{}.Parent(), Path{}.Join("a")} {
		if p != (Path{}) {
			t.Errorf("got %#v", p)
		}
	}
}

func TestWindowsPaths(t *testing.T) {
	setWindows(t, true)
	for _, c := range []struct{ text, want, parent string }{
		{`C:\data\in`, "C:/data/in", "C:/data"},
		{`c:/data`, "c:/data", "c:/"},
		{`C:`, "C:/", ""},
		{`C:\..\..\a`, "C:/a", "C:/"},
		{`file:///C:/data`, "file:/C:/data", "file:/C:/"},
		{`file:/C:/a\[1\]`, `file:/C:/a\[1\]`, "file:/C:/"},
		{`data\in`, "data/in", "data"},
		{`\\server\share\a`, "//server/share/a", "//server/share"},
	} {
		if p := mustParse(t, c.text); p.String() != c.want || p.Parent().String() != c.parent {
			t.Errorf("%s is %s in %q, want %s in %q", c.text, p, p.Parent(), c.want, c.parent)
		}
	}
	if p, err := ParsePath("C:data"); err == nil {
		t.Errorf("a path relative to a drive parsed as %#v", p)
	}
}

func FuzzParsePath(f *testing.F) {
	for _, s := range []string{"a", "./a:b", "file:///a/../b", "hdfs://nn", "//nn/a", `C:\a`, "/./C:"} {
		f.Add(s, false)
		f.Add(s, true)
	}
	f.Fuzz(func(t *testing.T, s string, onWindows bool) {
		setWindows(t, onWindows)
		p, err := ParsePath(s)
		if err != nil {
			return
		}
		for steps := 0; p != (Path{}); p, steps = p.Parent(), steps+1 {
			if again := mustParse(t, p.String()); again != p || steps > len(s) {
				t.Fatalf("%q, %d steps up: %#v came back as %#v", s, steps, p, again)
			}
		}
	})
}
