//go:build linux

package main

import (
	"encoding/xml"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

func took(name string, wall, cpu, mib, gibSeconds float64) figures {
	return figures{name, "1", cost{measure.Usage{Wall: wall, CPU: cpu, ResidentMiB: mib}, gibSeconds}}
}

var someResults = []result{
	{"sort", "`sort` <&>", 3, []figures{took("Howdah", 4, 8, 1000, 0), took("Hadoop", 30, 60, 4000, 0), took("GNU sort", 3, 5, 1500, 0)}},
	{"nine-lines", "tiny", 3, []figures{took("Howdah", 0.012, 0.01, 20, 0), took("DuckDB", 0.024, 0.03, 40, 0), took("Hadoop", 1.8, 3, 700, 0)}},
	{"yarn-wordcount", "on YARN", 3, []figures{took("Howdah", 16, 0, 0, 40), took("Hadoop", 80, 0, 0, 300)}},
}

func TestTables(t *testing.T) {
	want := "| Wall time | Howdah | Hadoop | GNU sort | DuckDB |\n" +
		"| --- | --- | --- | --- | --- |\n" +
		"| `sort` <&> | 4.0 s | 30.0 s (7.5x) | 3.0 s (0.75x) |  |\n" +
		"| tiny | 12 ms | 1.8 s (150x) |  | 24 ms (2.0x) |\n" +
		"| on YARN | 16.0 s | 80.0 s (5.0x) |  |  |\n\n" +
		"| CPU time | Howdah | Hadoop | GNU sort | DuckDB |\n" +
		"| --- | --- | --- | --- | --- |\n" +
		"| `sort` <&> | 8.0 s | 60.0 s (7.5x) | 5.0 s (0.62x) |  |\n" +
		"| tiny | 10 ms | 3.0 s (300x) |  | 30 ms (3.0x) |\n\n" +
		"| Peak resident memory | Howdah | Hadoop | GNU sort | DuckDB |\n" +
		"| --- | --- | --- | --- | --- |\n" +
		"| `sort` <&> | 1000 MiB | 4000 MiB (4.0x) | 1500 MiB (1.5x) |  |\n" +
		"| tiny | 20 MiB | 700 MiB (35.0x) |  | 40 MiB (2.0x) |\n\n" +
		"| Memory-seconds of containers | Howdah | Hadoop |\n" +
		"| --- | --- | --- |\n" +
		"| on YARN | 40 GiB·s | 300 GiB·s (7.5x) |\n\n"
	if diff := cmp.Diff(want, tables(someResults)); diff != "" {
		t.Error(diff)
	}
}

func TestChartHasBarsInProportion(t *testing.T) {
	var svg struct {
		Texts []string `xml:"text"`
		Bars  []struct {
			Width float64 `xml:"width,attr"`
		} `xml:"rect"`
	}
	if err := xml.Unmarshal([]byte(chart(someResults)), &svg); err != nil {
		t.Fatal(err)
	}
	var widths []float64
	for _, bar := range svg.Bars {
		widths = append(widths, bar.Width)
	}
	// The shortest bar is drawn long enough to be seen.
	if want := []float64{16, 120, 12, 1, 1.6, 120, 24, 120}; !slices.Equal(widths, want) {
		t.Errorf("the bars are %v, want %v", widths, want)
	}
	for _, want := range []string{"sort <&>", "GNU sort", "12 ms", "30.0 s (7.5x)"} {
		if !slices.Contains(svg.Texts, want) {
			t.Errorf("%q is not among %q", want, svg.Texts)
		}
	}
}

func TestResultReplacesTheOneThatWasKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results.json")
	again := result{"sort", "again", 1, []figures{took("Howdah", 1, 2, 3, 0)}}
	for _, r := range append(slices.Clone(someResults), again) {
		kept, err := loadResults(path)
		checkError(t, err, "")
		checkError(t, saveResults(path, withResult(kept, r)), "")
	}
	got, err := loadResults(path)
	checkError(t, err, "")
	if diff := cmp.Diff([]result{again, someResults[1], someResults[2]}, got, cmp.AllowUnexported(figures{})); diff != "" {
		t.Error(diff)
	}
}

func TestChoose(t *testing.T) {
	chosen, err := choose(peers, []string{"gnu-sort", "hadoop", "hadoop"})
	if want := []string{"hadoop", "gnu-sort"}; err != nil || !slices.Equal(ids(chosen), want) {
		t.Errorf("got %q, %v, want %q", ids(chosen), err, want)
	}
	_, err = choose(peers, []string{"flink"})
	checkError(t, err, `"flink" is none of hadoop, spark, duckdb, gnu-sort`)
}
