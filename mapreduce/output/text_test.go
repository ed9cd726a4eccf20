package output

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// positive is null unless it is above 0.
type positive struct{ writable.Int }

func (p positive) IsNull() bool { return p.Int <= 0 }

func TestFieldsThatAreSometimesNull(t *testing.T) {
	one, null := &positive{1}, &positive{}
	for want, records := range map[string][][2]writable.Writable{
		"1\t1\n1\n1\n": {{one, one}, {null, one}, {null, null}, {one, null}},
		"1\n":          {{null, new(writable.Null)}, {one, new(writable.Null)}},
	} {
		name := filepath.Join(t.TempDir(), "part")
		path, err := filesystem.ParsePath(name)
		if err != nil {
			t.Fatal(err)
		}
		w, err := Text{}.NewRecordWriter(t.Context(), conf.New(), path, records[0][0], records[0][1])
		if err != nil {
			t.Fatal(err)
		}
		for _, record := range records {
			if err := w.Write(record[0], record[1]); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(name); err != nil || string(got) != want {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}

// percent inherits an AppendText that disagrees with its String.
type percent struct{ writable.Int }

func (p percent) String() string { return p.Int.String() + "%" }

func TestTextMethodsThatDisagree(t *testing.T) {
	for _, record := range [][2]writable.Writable{
		{&percent{5}, new(writable.Null)}, {&positive{1}, &percent{5}}, {&positive{}, &percent{5}}, {&percent{5}, &positive{}},
	} {
		path, err := filesystem.ParsePath(filepath.Join(t.TempDir(), "part"))
		if err != nil {
			t.Fatal(err)
		}
		w, err := Text{}.NewRecordWriter(t.Context(), conf.New(), path, record[0], record[1])
		if err != nil {
			t.Fatal(err)
		}
		const want = `gives "5%" from String but "5" from AppendText`
		if err := errors.Join(w.Write(record[0], record[1]), w.Close()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got the error %v, want one with %q", record, err, want)
		}
	}
}
