//go:build hadoop

package date

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/format/clock"
)

var (
	tableProbe = hadoop.Probe{Class: "ZoneTableProbe", Extras: []string{"date"}}
	files      = []string{
		"../../internal/format/clock/zones.txt.gz", "../../java/date/internal/zone/names.txt.gz", "../../java/date/internal/zone/texts.txt.gz",
	}
)

func linesOf(file string) []string { return clock.Unpack(string(must(os.ReadFile(file)))) }

var javasRelease string

func hasOurZones(t *testing.T) bool {
	if javasRelease == "" {
		javasRelease = hadoop.Live[string](t, tableProbe, []string{"release"})[0]
	}
	return javasRelease == linesOf(files[0])[0]
}

func TestZoneTables(t *testing.T) {
	for i, table := range hadoop.Live[string](t, tableProbe, []string{"offsets", "names", "texts"}) {
		if flag.Lookup("record").Value.String() == "true" {
			pack(t, files[i], table)
		}
		ours, javas := linesOf(files[i]), strings.Split(strings.TrimSuffix(table, "\n"), "\n")
		if ours[0] != javas[0] {
			t.Logf("the table has release %s of the zones, and this JDK has %s", ours[0], javas[0])
			ours, javas = settled(ours), settled(javas)
		}
		if !slices.Equal(ours, javas) {
			t.Errorf("%s differs from Java's answers: rerun with -record", files[i])
		}
	}
}

func pack(t *testing.T, file, text string) {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = io.WriteString(w, text) // A buffer takes anything.
	_ = w.Close()
	if err := os.WriteFile(file, packed.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// settled keeps the end of the lines of zones that no release of the database has changed for
// long. Other names for a zone come and go, and so do the places in the order of names.
func settled(lines []string) (kept []string) {
	for _, line := range lines {
		columns := strings.Split(line, "\t")
		ids := strings.Split(columns[0], ",")
		if slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(settledZones, id) }) {
			kept = append(kept, columns[len(columns)-2:]...)
		}
	}
	return kept
}

var settledZones = []string{"Asia/Tokyo", "Europe/London", "Asia/Kolkata", "America/New_York"}
