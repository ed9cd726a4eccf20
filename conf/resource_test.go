package conf

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strings"
	"testing"
)

// inFiles moves the test into a new directory that holds the files.
func inFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func document(parts ...string) string {
	return `<configuration xmlns:xi="http://www.w3.org/2001/XInclude">` + strings.Join(parts, "") + "</configuration>"
}

func entry(name, value string) string {
	return "<property><name>" + name + "</name><value>" + value + "</value></property>"
}

func include(href string) string { return `<xi:include href="` + href + `"/>` }

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func TestLoad(t *testing.T) {
	inFiles(t, map[string]string{
		"core-site.xml":   document(entry("a", "core"), entry("b", "core")),
		"hdfs-site.xml":   document(entry("b", "hdfs"), entry("c", "hdfs")),
		"mapred-site.xml": document(entry("c", "mapred"), entry("d", "mapred")),
		"yarn-site.xml":   document(entry("d", "yarn")),
		"other-site.xml":  document(entry("e", "other")),
	})
	load := func(dir string) (*Configuration, error) {
		t.Setenv("HADOOP_CONF_DIR", dir)
		return Load()
	}
	for dir, want := range map[string]map[string]string{
		".": {"a": "core", "b": "hdfs", "c": "mapred", "d": "yarn"}, "": {}, t.TempDir(): {},
	} {
		c, err := load(dir)
		if err != nil {
			t.Fatal(err)
		}
		wantAll(t, c, want)
	}

	_, err := load("nowhere")
	wantError(t, err, "HADOOP_CONF_DIR", "nowhere")
	_, err = load("core-site.xml")
	wantError(t, err, "HADOOP_CONF_DIR", "core-site.xml is not a directory")
	inFiles(t, map[string]string{"yarn-site.xml": "<configuration>"})
	_, err = load(".")
	wantError(t, err, "yarn-site.xml:1")
}

func TestMissingResource(t *testing.T) {
	if err := New().AddResource("testdata/none.xml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
	wantError(t, New().AddResource("testdata"), "testdata")
}

func TestBadResourceNamesLineAndCause(t *testing.T) {
	good := entry("a", "1") + "\n"
	for _, c := range []struct{ content, place, cause string }{
		{"", "a.xml:1:", "no <configuration>"},
		{"\n\na=1\n\n", "a.xml:3:", "text outside the root"},
		{document(good) + "\n" + document(), "a.xml:3:", "after the end of the root"},
		{"<configuration>" + good, "a.xml:2:", "unexpected EOF"},
		{document(good, "\r\n\r", entry("b", "x&y")), "a.xml:4:", "&y"},
		{document(good, entry("b", "\xe9")), "a.xml:2:", "save the file as UTF-8"},
		{document(good, entry("b", "&#xD800;")), "a.xml:2:", "character reference"},
		{"\n<?xml version='1.0'?>" + document(), "a.xml:2:", "first thing in the file"},
		{"<?xml version='1.0' encoding='klingon'?>" + document(), "a.xml:1:", `"klingon"`},
		{"<?xml version='1.0' encoding='GBK'?>" + document(good, entry("b", "\xff")), "a.xml:2:", "not valid GBK"},
		{"\ufeff<?xml version='1.0' encoding='GBK'?>" + document(), "a.xml:1:", "byte order mark"},
		{"\n<!DOCTYPE c [<!ENTITY e SYSTEM 'b.xml'>]>" + document(), "a.xml:2:", "ENTITY"},
		{document(good, include("none.xml")), "a.xml:2:", "Fetch fail on include for 'none.xml'"},
		{document(good, include("b.xml")), "b.xml:1:", "a.xml includes itself"},
		{document(good, `<xi:include href="https://example.invalid/b.xml"><xi:fallback/></xi:include>`), "a.xml:2:", "not a local file"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			inFiles(t, map[string]string{"a.xml": c.content, "b.xml": document(include("a.xml"))})
			config := New()
			wantError(t, config.AddResource("a.xml"), c.place, c.cause)
			wantAll(t, config, nil)
		})
	}
}

func TestResourceLimits(t *testing.T) {
	files := map[string]string{"chain0": document(entry("a", "1")), "tree0": document(), "huge": ""}
	for i := range maxIncludeDepth + 1 {
		files[fmt.Sprint("chain", i+1)] = document(include(fmt.Sprint("chain", i)))
		files[fmt.Sprint("tree", i+1)] = document(strings.Repeat(include(fmt.Sprint("tree", i)), 2))
	}
	inFiles(t, files)
	c := New()
	if err := errors.Join(os.Truncate("huge", maxResourceBytes+1), c.AddResource("chain32")); err != nil {
		t.Fatal(err)
	}
	wantAll(t, c, map[string]string{"a": "1"})
	wantError(t, c.AddResource("chain33"), "more than 32 deep")
	wantError(t, c.AddResource("tree30"), "more than 1000 includes")
	wantError(t, c.AddResource("huge"), "more than 64 MiB")
}

func TestIgnoredInputIsLogged(t *testing.T) {
	inFiles(t, map[string]string{"a.xml": document(
		`<property name="f" value="yes" final="true"/>`, entry("f", "yes"), "\n", entry("f", "no"), entry("io.sort.mb", "1"))})
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged) // slog's default handler writes there.

	c := New()
	if err := c.AddResource("a.xml"); err != nil {
		t.Fatal(err)
	}
	if got, err := c.GetBoolean("f", false); got || err != nil {
		t.Errorf("GetBoolean = %v, %v", got, err)
	}
	for _, want := range []string{"io.sort.mb is deprecated", "override final parameter", "name=f in=a.xml:2", "name=f value=yes"} {
		if strings.Count(logged.String(), want) != 1 {
			t.Errorf("want %q once in the log:\n%s", want, &logged)
		}
	}
}
