//go:build linux

package main

import (
	"encoding/xml"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/javabench"
	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

func took(name string, wall, cpu, mib, gibSeconds float64) figures {
	return figures{name, "1", 3, cost{Usage: measure.Usage{Wall: wall, CPU: cpu, ResidentMiB: mib}, GiBSeconds: gibSeconds}}
}

func resultOf(name, title string, g group, sides ...figures) result {
	return result{Name: name, Title: title, Group: g, Sides: sides}
}

var someResults = []result{
	resultOf("sort", "`sort` <&>", tuned, took("Howdah", 4, 8, 1000, 0), took("Hadoop", 30, 60, 4000, 0), took("GNU sort", 3, 5, 1500, 0)),
	resultOf("nine-lines", "tiny", tuned, took("Howdah", 0.012, 0.01, 20, 0), took("DuckDB", 0.024, 0.03, 40, 0), took("Hadoop", 1.8, 3, 700, 0)),
	resultOf("yarn-wordcount", "on YARN", clustered, took("Howdah", 16, 0, 0, 40), took("Hadoop", 80, 0, 0, 300)),
}

func checkTable(t *testing.T, got table, wantLines ...string) {
	t.Helper()
	if diff := cmp.Diff(strings.Join(wantLines, "\n")+"\n\n", got.markdown()); diff != "" {
		t.Error(diff)
	}
}

func TestTablesOfMetrics(t *testing.T) {
	checkTable(t, metrics[0].table(someResults),
		"| Wall time | Code | Howdah | Hadoop | GNU sort | DuckDB |",
		"| --- | --- | --- | --- | --- | --- |",
		"| `sort` <&> | Tuned | 4.0 s | 30.0 s (7.5x) | 3.0 s (0.75x) |  |",
		"| tiny | Tuned | 12 ms | 1.8 s (150x) |  | 24 ms (2.0x) |",
		"| on YARN | Tuned | 16.0 s | 80.0 s (5.0x) |  |  |")
	checkTable(t, metrics[1].table(someResults),
		"| CPU time | Code | Howdah | Hadoop | GNU sort | DuckDB |",
		"| --- | --- | --- | --- | --- | --- |",
		"| `sort` <&> | Tuned | 8.0 s | 60.0 s (7.5x) | 5.0 s (0.62x) |  |",
		"| tiny | Tuned | 10 ms | 3.0 s (300x) |  | 30 ms (3.0x) |")
	checkTable(t, metrics[2].table(someResults),
		"| Peak resident memory | Code | Howdah | Hadoop | GNU sort | DuckDB |",
		"| --- | --- | --- | --- | --- | --- |",
		"| `sort` <&> | Tuned | 1000 MiB | 4000 MiB (4.0x) | 1500 MiB (1.5x) |  |",
		"| tiny | Tuned | 20 MiB | 700 MiB (35.0x) |  | 40 MiB (2.0x) |")
	checkTable(t, metrics[3].table(someResults),
		"| Memory-seconds of containers | Code | Howdah | Hadoop |",
		"| --- | --- | --- | --- |",
		"| on YARN | Tuned | 40 GiB·s | 300 GiB·s (7.5x) |")
}

func TestGeometricMeanIsOfThePlainPortsThatHadoopRan(t *testing.T) {
	ports := []result{
		resultOf("sessions", "first", plain, took("Howdah", 5, 9, 1, 0), took("Hadoop", 10, 9, 1, 0)),
		resultOf("spending", "second", plain, took("Howdah", 2, 9, 1, 0), took("Other build", 3, 9, 1, 0), took("Hadoop", 36, 9, 1, 0)),
		resultOf("topten", "alone", plain, took("Howdah", 2, 9, 1, 0)),
	}
	checkTable(t, headlineTable(slices.Concat(ports, someResults)),
		"| Job | Code | Howdah | Hadoop | Times as fast |",
		"| --- | --- | --- | --- | --- |",
		"| first | Plain port | 5.0 s | 10.0 s | 2.0 |",
		"| second | Plain port | 2.0 s | 36.0 s | 18.0 |",
		"| **Geometric mean of the 2 plain ports** |  |  |  | **6.0** |",
		"| `sort` <&> | Tuned | 4.0 s | 30.0 s | 7.5 |",
		"| tiny | Tuned | 12 ms | 1.8 s | 150 |")
}

func TestTablesOfFurtherFigures(t *testing.T) {
	pairs := resultOf("wordpairs", "pairs", plain, took("Howdah", 6, 12, 1, 0))
	pairs.StockKey = new(took(stockKey.name, 4, 8, 1, 0))
	pairs.Scaling = []scaling{{2, measure.Parallelism{Work: map[int]float64{1: 1, 32: 19}}}}
	gzip := resultOf("sort-gzip", "gzip", compressed, took("Howdah", 4, 7, 1, 0))
	gzip.ReadByHadoop = true
	results := []result{pairs, gzip, resultOf("sort-bzip2", "bzip2", compressed, took("Howdah", 5, 6, 1, 0))}

	checkTable(t, keyTable(results),
		"| Cost of a key | A key of one's own | One `Text` | Times as long |",
		"| --- | --- | --- | --- |",
		"| pairs | 6.0 s | 4.0 s | 1.5 |")
	checkTable(t, compressionTable(results),
		"| One compressed part | Wall time | CPU time | Cores busy | Hadoop reads it |",
		"| --- | --- | --- | --- | --- |",
		"| gzip | 4.0 s | 7.0 s | 1.75 | Yes |",
		"| bzip2 | 5.0 s | 6.0 s | 1.20 | Not checked |")
	checkTable(t, scalingTable(results),
		"| Speed-up over one core | Reducers | Serial share | 16 cores, predicted | 16 cores, Amdahl's bound | 64 cores, predicted | 64 cores, Amdahl's bound |",
		"| --- | --- | --- | --- | --- | --- | --- |",
		"| pairs | 2 | 5% | 9.1 | 9.1 | 12.5 | 15.4 |")
	checkTable(t, libraryTable([]javabench.Row{{Name: `a|\d*`, Go: 40, Java: 100}}),
		"| Operation | Howdah | A warmed JVM | Times as fast |",
		"| --- | --- | --- | --- |",
		`| a\|\\d\* | 40 ns | 100 ns | 2.5 |`)
}

func TestTablesOfS3(t *testing.T) {
	ours, hadoops := took("Howdah", 4, 6, 600, 0), took("Hadoop", 20, 36, 3000, 0)
	ours.Traffic, hadoops.Traffic = traffic{200, 1, 2}, traffic{100, 1.5, 3}
	results := append(slices.Clone(someResults), resultOf("s3-sort", "on S3", inBucket, ours, hadoops))
	checkTable(t, metrics[4].table(results),
		"| Requests | Code | Howdah | Hadoop |",
		"| --- | --- | --- | --- |",
		"| on S3 | Tuned | 200 | 100 (0.50x) |")
	checkTable(t, metrics[5].table(results),
		"| CPU time of the server and the relay | Code | Howdah | Hadoop |",
		"| --- | --- | --- | --- |",
		"| on S3 | Tuned | 3.0 s | 4.5 s (1.5x) |")
	checkTable(t, listingTable([]listingResult{{"both", 100, listingCost{3, 0.1}, listingCost{12, 2}}, {"alone", 100, listingCost{3, 0.1}, listingCost{}}}),
		"| Listing on S3 | Files | Howdah's requests | Hadoop's requests | Howdah's time | Hadoop's time |",
		"| --- | --- | --- | --- | --- | --- |",
		"| both | 100 | 3 | 12 | 100 ms | 2.0 s |",
		"| alone | 100 | 3 |  | 100 ms |  |")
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
	again := resultOf("sort", "again", tuned, took("Howdah", 1, 2, 3, 0))
	again.Scaling = []scaling{{1, measure.Parallelism{Waiting: 1, Work: map[int]float64{2: 3}}}}
	for _, r := range append(slices.Clone(someResults), again) {
		kept, err := loadReport(path)
		checkError(t, err, "")
		kept.Jobs = withResult(kept.Jobs, r)
		checkError(t, kept.save(path), "")
	}
	got, err := loadReport(path)
	checkError(t, err, "")
	if diff := cmp.Diff([]result{again, someResults[1], someResults[2]}, got.Jobs, cmp.AllowUnexported(figures{})); diff != "" {
		t.Error(diff)
	}
}

func TestChooseCasesAndGroups(t *testing.T) {
	names := []string{"compressed", "topten", "sort-gzip"}
	chosen, err := chooseCases(names)
	withLibrary := library.chosenBy(names)
	if want := []string{"topten", "sort-gzip", "sort-bzip2"}; err != nil || withLibrary || !slices.Equal(ids(chosen), want) {
		t.Errorf("got %q, %t, %v, want %q", ids(chosen), withLibrary, err, want)
	}
	names = []string{"library"}
	if chosen, err = chooseCases(names); err != nil || !library.chosenBy(names) || listings.chosenBy(names) || len(chosen) > 0 {
		t.Errorf("got %q, %v, want only the library", ids(chosen), err)
	}
	_, err = chooseCases([]string{"fancy"})
	checkError(t, err, "nor one of the groups [plain tuned streaming compressed tables cluster s3 listings library]")
}

func TestChoose(t *testing.T) {
	chosen, err := choose(peers, []string{"gnu-sort", "hadoop", "hadoop"})
	if want := []string{"hadoop", "gnu-sort"}; err != nil || !slices.Equal(ids(chosen), want) {
		t.Errorf("got %q, %v, want %q", ids(chosen), err, want)
	}
	_, err = choose(peers, []string{"flink"})
	checkError(t, err, `"flink" is none of hadoop, spark, duckdb, gnu-sort`)
}
