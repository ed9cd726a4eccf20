//go:build hadoop

package programs

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestTwins(t *testing.T) {
	t.Parallel()
	sources, err := porting.Twins()
	if err != nil {
		t.Fatal(err)
	}
	sources.Paths = append(sources.Paths, "../../java/OldTwins.java", "java/OldJobs.java")

	programs := map[string]program{}
	add := func(class, job, traits string, reducers string, inputs func(*testing.T) []string) {
		args := "-D traits=" + traits + " -D mapreduce.job.reduces=" + reducers + " " + job + " {in} {out}"
		name := strings.TrimSpace(job + " " + strings.ReplaceAll(traits, ",", " ")) // It goes into paths, which Hadoop cuts at commas.
		programs[name] = program{class: class, args: args, inputs: inputs, extras: []string{"port/programs"}}
	}
	for _, job := range []string{
		"wordcount", "sort", "maxtemp", "sessions", "wordpairs", "spending", "invertedindex",
		"reducejoin", "topten", "latestorders", "pagerank", "dailyevents",
	} {
		add("Twins", job, "", "3", generated(job))
	}
	add("Twins", "province", "", "5", generated("province"))
	add("Twins", "join", "", "2", files("left", "a\t1\nb\t2\nb\t3\n", "right", "b\tx\nc\ty\nb\tz\n"))
	add("Twins", "tokencounter", "", "2", generated("wordcount"))
	for _, job := range []string{"Null", "Byte", "VLong", "Float", "Bytes"} {
		add("Twins", job, "", "2", files("numbers", "7\n-300\n7\n5049754000\n0\n"))
	}

	// No two keys tie, since Hadoop does not fix the order of those that do.
	const untied = "a1\tx\nB2\ty\nb3\tz\na2\tw\nc\t1\n"
	pairs := files("pairs", untied, "lines", "b\nc\n")
	for _, traits := range []string{
		"map-describe,partition-turns,sort-fold,reduce-join", "null-key", "group-initial,reduce-trace",
		"combine-group-initial,combine-join,group-near,reduce-first", "combine-swap,sort-never-equal",
	} {
		add("Twins", "traits", traits, "2", files("pairs", untied))
	}
	add("Twins", "library", "inputs,reduce-join", "2", pairs)
	add("Twins", "library", "map-chain,reduce-chain", "2", pairs)
	add("Twins", "library", "map-side-file", "0", files("names", "a\t1\ndir/b\t2\n"))
	add("Twins", "library", "outputs,reduce-scatter,lazy", "2", files("places", "n1\tsizes\np1\tdir/x\nu1\tplain\n"))

	add("OldJobs", "old-maxtemp", "", "3", generated("maxtemp"))
	add("OldJobs", "old-province", "", "5", generated("province"))
	add("OldJobs", "old-traits", "map-describe,sort-fold,combine-join,reduce-join", "2", pairs)
	add("OldJobs", "old-traits", "map-side-file,group-initial,reduce-first", "1", files("names", "a\t1\nb\t2\n"))
	verifyAll(t, translate(t, sources), programs)
}

func TestTwinsOnAvroAndParquet(t *testing.T) {
	t.Parallel()
	sources, err := porting.TableTwins()
	if err != nil {
		t.Fatal(err)
	}
	asParquet := func(t *testing.T) []string {
		return outputOf("SalesJobs", "convert "+quote(generated("sales")(t)...), "sales")(t)
	}
	programs := map[string]program{}
	for job, inputs := range map[string]func(*testing.T) []string{
		"sales": generated("sales"), "customers": generated("sales"), "convert": generated("sales"), "dailyrevenue": asParquet,
	} {
		programs[job] = program{class: "SalesJobs", args: job + " {in} {out}", inputs: inputs, extras: sources.Extras}
	}
	verifyAll(t, translate(t, sources), programs)
}

func TestTheJobOfTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/migrating.md")
	if err != nil {
		t.Fatal(err)
	}
	installed, err := hadoop.Install("")
	if err != nil {
		t.Fatal(err)
	}
	code := regexp.MustCompile("(?s)```java\n(.*?)```").FindSubmatch(page)[1]
	dir := files("Latency.java", string(code))(t)[0]
	source := filepath.Join(dir, "Latency.java")
	if output, err := exec.Command("javac", "-proc:none", "-cp", installed.Jars, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	log := files("log", "GET /users/42?full=1 200 12.5\nPUT /users/7 201 0.0125\r\n\nGET /users/1 404 3\nGET / 500 1\nGET /é 200 1e3\n")
	latency := program{class: "Latency", args: "{in} {out}", inputs: log, classes: dir}
	verifyAll(t, translate(t, porting.Sources{Paths: []string{source}}), map[string]program{"latency": latency})
}
