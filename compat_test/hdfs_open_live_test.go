//go:build hadoop

package compat

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func TestHDFSFilesThatAreOpenForWriting(t *testing.T) {
	c := cluster.Shared(t)
	d, text := hdfsTempDir(t, c, nil), []byte(strings.Repeat("123456789\n", 110))
	var records strings.Builder
	w, err := seqfile.NewWriter[writable.Int, writable.Int](&records, seqfile.Options{Compression: seqfile.NoCompression})
	for i := 0; i < 100 && err == nil; i++ {
		err = w.Append(1, 2)
	}
	must(t, err)
	must(t, w.Close())
	d.mkdir(t, "in").write(t, "closed", text)
	// The NameNode learns of all but the last 1,000 bytes.
	hadoops := hdfsAsk(t, c,
		hdfsQuestion{"flush", d.Join("in/open").String(), hdfsLocalFile(t, text), nil},
		hdfsQuestion{"flush", d.Join("records").String(), hdfsLocalFile(t, []byte(records.String())), nil},
		hdfsQuestion{Op: "splits", Path: d.Join("in").String()})[2]

	view := jobConf{"fs.viewfs.mounttable.v.link./dir": d.Join("in").String(), "fs.viewfs.mounttable.v.link./file": d.Join("in/open").String()}
	for _, test := range []struct {
		format     input.Format
		path, open string
	}{
		{input.Text{}, d.String() + "/in", "in/open"},
		{input.Text{}, d.String() + "/in/*", "in/open"},
		{input.Text{}, d.String() + "/in/open", "in/open"},
		{input.Text{}, d.String() + "/in/closed", ""},
		{input.Text{}, "viewfs://v/dir", "v/dir/open"},
		{input.Text{}, "viewfs://v/file", "v/file"},
		{input.CombineText{}, d.String() + "/in", "in/open"},
		{input.NLine{}, d.String() + "/in", "in/open"},
		{input.SequenceFile{}, d.String() + "/records", "records"},
	} {
		logged, settings := hdfsCaptureLog(t), hdfsConf(t, c, view)
		must(t, input.AddPaths(settings, test.path))
		splits, err := test.format.Splits(t.Context(), settings)
		must(t, err)
		want := `^$`
		if test.open != "" {
			want = `^.*still open for writing.*/` + test.open + ` length=\d+ bytes_left_out=1000\n$`
		}
		if got := logged.text.String(); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%T, %s: logged %q", test.format, test.path, got)
		}
		if test.format == (input.Text{}) && strings.HasSuffix(test.path, "/in") && fmt.Sprint(splits) != fmt.Sprint(hadoops) {
			t.Errorf("the splits are %v, and Hadoop's %v", splits, hadoops)
		}
	}

	howdah := commandBuild(t)
	for args, want := range map[string]string{
		"inspect " + d.String():                     fmt.Sprintf(`(?s)110 +1100  in/closed\n +110 +1100  in/open  still open for writing\n.* 100 +%d  records  still open.*only the 100 bytes`, records.Len()),
		"text -json " + d.String() + "/in/open":     `{"key":1090,"value":"123456789"}\n$`,
		"partition -n 2 " + d.String() + "/in/open": `^110 records`,
	} {
		if stdout, stderr, code := howdah.run(t, "", c.Env(), strings.Fields(args)...); code != 0 || !regexp.MustCompile(want).MatchString(stdout) {
			t.Errorf("%s exits with %d:\n%s%s", args, code, stdout, stderr)
		}
	}
}
