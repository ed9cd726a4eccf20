//go:build hadoop

package jobs_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/audit"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
)

const driver = `package %s;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
public class Main {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    %s
    job.waitForCompletion(true);
  }
  %s
}`

func TestWhatWouldRunOtherwiseIsAHole(t *testing.T) {
	const (
		setPartitioner = "job.setPartitionerClass(P.class);"
		eachCounter    = "for (CounterGroup g : job.getCounters()) for (Counter c : g) "
		partitioner    = "public static class P extends Partitioner<Text, Text> { Text last; public int getPartition(Text k, Text v, int n) { %s return 0; } }"
	)
	cases := map[string]struct{ statement, member, missing string }{
		"reads":   {setPartitioner, fmt.Sprintf(partitioner, "last = new Text(k);"), ""},
		"keeps":   {setPartitioner, fmt.Sprintf(partitioner, "if (k.equals(last)) return 1; last = k;"), "keeps or changes"},
		"changes": {setPartitioner, fmt.Sprintf(partitioner, "v.clear();"), "keeps or changes"},
		"library": {"job.setMapperClass(org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionMapper.class);", "", "FieldSelectionMapper"},
		"defines": {"WritableComparator.define(Text.class, new Text.Comparator());", "", "define"},
		"logs":    {eachCounter + `System.out.println(g.getName() + c.getValue()); System.err.println("all: " + job.getCounters());`, "", ""},
		"sums":    {"long sum = 0; " + eachCounter + "sum += c.getValue(); System.exit((int) sum);", "", "a loop over"},
		"saves":   {`job.getConfiguration().set("all", "" + job.getCounters());`, "", "text of all counters"},
		"generic": {
			"job.setMapperClass(Sub.class);",
			"static class Base<K> extends Mapper<K, Text, K, Text> {} static class Sub extends Base<Text> { public void run(Context c) {} }",
			"generic mapper",
		},
		"counts": {
			"job.setReducerClass(R.class);",
			"public static class R extends Reducer<Text, Text, Text, Text> { protected void cleanup(Context c) { c.getCounter(TaskCounter.REDUCE_INPUT_GROUPS); } }",
			"counter of the framework",
		},
	}
	dir := t.TempDir()
	for name, c := range cases {
		if err := os.WriteFile(filepath.Join(mkdir(t, dir, name), "Main.java"), fmt.Appendf(nil, driver, name, c.statement, c.member), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var (
		printed strings.Builder
		report  audit.Report
	)
	if _, err := port.Run(t.Context(), []string{"-json", "-classpath", porttest.ClassPath(t), dir}, &printed, func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(printed.String()), &report); err != nil || len(report.Jobs) != len(cases) {
		t.Fatalf("%v:\n%s", err, &printed)
	}
	for _, job := range report.Jobs {
		missing := cases[strings.TrimSuffix(job.Class, ".Main")].missing
		if (job.Status == audit.Ready) != (missing == "") || missing != "" && !strings.Contains(job.Places[0].Missing, missing) {
			t.Errorf("want a hole for %q, got %+v", missing, job)
		}
	}
}

func mkdir(t *testing.T, parent, name string) string {
	t.Helper()
	dir := filepath.Join(parent, name)
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	return dir
}
