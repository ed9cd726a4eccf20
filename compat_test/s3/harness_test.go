package s3

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
	_ "github.com/howdah-mr/howdah/s3" // It is what is compared.
)

type (
	settings = map[string]string
	objects  = map[string]string // from a key or a name to its content
)

// oddNames are those that a URL, a signature, XML or a Path could get wrong.
var oddNames = []string{
	"a b", "a+b", "a%b", "a%20b", "a%2Fb", "100%", "a?b=c", "a#b", "a&b", "a&amp;b", "<a>", "a=b", "a;b", "a,b",
	`a"b'c`, `a\b`, "a~b", "a@b$c!", "a*b", "[a]", "{a}", "a|b^c`", "dot.", "space ", " space", "two  spaces",
	"\u00e9", "e\u0301", "日本語", "\uff5e", "🐘", "a\tb", "a\nb", "a\rb", "a\x7fb",
}

// colonNames make Hadoop's globs throw.
var colonNames = []string{"a:b", "12:30:00"}

// unlistableNames have characters that XML forbids. Hadoop cannot list them, because it does not ask for encoded keys.
var unlistableNames = []string{"a\x01b", "a\x1bb"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// probe returns a subclass of BucketProbe that works on the server.
func probe(t *testing.T, class string, server *s3test.Server) hadoop.Probe {
	encoded, err := json.Marshal(server.Settings())
	must(t, err)
	return hadoop.Probe{
		Class: class, Extras: []string{"s3"}, Flags: []string{"-XX:+UseSerialGC"},
		Env: append(s3test.Environment(), "PROBE_BUCKET="+server.Bucket, "PROBE_SETTINGS="+string(encoded)),
	}
}

func configuration(server *s3test.Server, further settings) *conf.Configuration {
	c := conf.New()
	server.Configure(c)
	for key, value := range further {
		c.Set(key, value)
	}
	return c
}

func parse(t *testing.T, name string) filesystem.Path {
	path, err := filesystem.ParsePath(name)
	must(t, err)
	return path
}

// splitsOf returns the splits as BucketProbe writes them.
func splitsOf(t *testing.T, server *s3test.Server, format input.Format, c *conf.Configuration) ([]string, error) {
	splits, err := format.Splits(t.Context(), c)
	var lines []string
	for _, split := range splits {
		lines = append(lines, strings.ReplaceAll(describeSplit(split), server.Bucket, "BUCKET"))
	}
	return lines, err
}

func describeSplit(split input.Split) string {
	combined, ok := split.(*input.CombineFileSplit)
	if !ok {
		return split.String()
	}
	var pieces strings.Builder
	for _, piece := range combined.Pieces() {
		pieces.WriteString(piece.String() + "\n")
	}
	return pieces.String()
}

func readFile(ctx context.Context, fsys filesystem.FileSystem, path filesystem.Path) (string, error) {
	file, err := fsys.Open(ctx, path)
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(file)
	return string(content), errors.Join(err, file.Close())
}

func writeFile(ctx context.Context, c *conf.Configuration, path filesystem.Path, content string) error {
	file, err := filesystem.Create(ctx, c, path)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	return errors.Join(err, file.Close())
}

// selfNamed returns files that each hold their own name.
func selfNamed(names []string) objects {
	files := objects{}
	for _, name := range names {
		files[name] = name
	}
	return files
}

func readAll(t *testing.T, server *s3test.Server, dir string) objects {
	fsys, path, err := filesystem.Get(t.Context(), configuration(server, nil), parse(t, server.Path(dir)))
	must(t, err)
	all, err := fsys.List(t.Context(), path)
	must(t, err)
	files := objects{}
	for _, file := range all {
		files[file.Path.Name()], err = readFile(t.Context(), fsys, file.Path)
		must(t, err)
	}
	return files
}
