//go:build hadoop

package orc

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// refusedSamples are the files of sampleDir that Java reads, and Howdah refuses.
var refusedSamples = []question{
	{
		Name: "encrypted.orc", Schema: "struct<id:int,person:struct<name:string,ssn:string>,city:string>",
		Rows: [][]any{{1, []any{"Ada", "123"}, "Oslo"}}, Settings: map[string]string{"orc.encrypt": "key:person.ssn"},
	},
	{
		Name:   "acid-events.orc",
		Schema: "struct<operation:int,originalTransaction:bigint,bucket:int,rowId:bigint,currentTransaction:bigint,row:struct<id:int>>",
		Rows:   [][]any{{0, 1, 536870912, 0, 1, []any{7}}},
	},
	{Name: "acid-metadata.orc", Schema: "struct<id:int>", Rows: [][]any{{7}}, Metadata: map[string]string{"hive.acid.version": "2"}},
}

// TestSampleFiles checks that the sample files have the content that Java gives them today.
// Their bytes may differ, as they depend on the machine's zlib, and on random keys.
func TestSampleFiles(t *testing.T) {
	dir, samples := hadoop.TempDir(t), append(readableSamples(), refusedSamples...)
	for i, want := range hadoop.Live[content](t, probeIn(t, dir), samples) {
		name := samples[i].Name
		if want.Error != "" {
			t.Fatalf("%s: %s", name, want.Error)
		}
		if flag.Lookup("record").Value.String() == "true" {
			data, err := os.ReadFile(filepath.Join(dir, name))
			check(t, err)
			check(t, os.WriteFile(filepath.Join(sampleDir, name), data, 0o644))
		}
		got, err := readInGo(t, sampleDir, question{Name: name}, io.Discard)
		if isRefused := i >= len(samples)-len(refusedSamples); isRefused != (err != nil) {
			t.Errorf("%s: the error is %v", name, err)
		} else if want.Stripes = got.Stripes; !isRefused && !cmp.Equal(want, got) {
			t.Errorf("%s: rerun with -record (-Java +Go):\n%s", name, cmp.Diff(want, got))
		}
	}
}
