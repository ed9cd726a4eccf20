//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Both sides are this command or a script here. compat_test/port has Hadoop on one side.

func selfCommand(t *testing.T, args string) string {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("'%s' %s", self, args)
}

// filter is a command that passes the files of {in} through a pipeline.
func filter(pipeline string) string {
	return `sh -c 'mkdir "$1" && cat "$0"/* | ` + pipeline + ` > "$1"/part-00000' {in} {out}`
}

func numberedLines(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "line %d\n", i+1)
	}
	return text.String()
}

func wantReport(t *testing.T, got result, code int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got.code != code || !strings.Contains(got.stdout+got.stderr, part) {
			t.Fatalf("want exit code %d and %q, got %+v", code, part, got)
		}
	}
}

func TestVerifyLeavesNothingIfBothAgree(t *testing.T) {
	const awkward = "my $HOME; in"
	dir := writeFiles(t, map[string]string{awkward + "/a": numberedLines(1000)})
	count := selfCommand(t, "example wordcount {in} {out}")
	got := howdah(t, dir, nil, "verify", "-sample", "10", "-java", count, "-go", count, awkward)
	wantReport(t, got, 0, "a sample of 10 records", "(11 records in 1 part)", "Counters: all 4", "Java and Go agree")
	if left := listing(dir); left != awkward {
		t.Errorf("it left %q", left)
	}
}

func TestVerifyRefusesAnInputWithNoRecords(t *testing.T) {
	dir := writeFiles(t, map[string]string{"in/a": "", "in/_SUCCESS": "x"})
	wantReport(t, howdah(t, dir, nil, "verify", "-java", filter("cat"), "-go", filter("cat"), "in"), 2, "in has no records")
}

func TestVerifySavesTheRecordsThatDifferOnlyTogether(t *testing.T) {
	lines := numberedLines(3000)
	dir := writeFiles(t, map[string]string{"in/a": lines, "in/b": "x\ny\nz\n"})
	planted := filter(`awk "/^line 777\$/ {seen=1} !(seen && /y/)"`)
	got := howdah(t, dir, nil, "verify", "-java", filter("cat"), "-go", planted, "in")
	wantReport(t, got, 1, "They still differ on 2 records", "in/a:777\n", "in/b:2\n", "  \"line 777\"\n  \"y\"\n", "missing: 1 record")

	saved, _ := filepath.Glob(filepath.Join(dir, "verify-*", "run-*", "in", "in", "*"))
	var records string
	for _, name := range append(saved, filepath.Join(dir, "in", "a")) {
		data, _ := os.ReadFile(name)
		records += string(data)
	}
	if records != "line 777\ny\n"+lines {
		t.Errorf("%v and the input hold %.40q", saved, records)
	}
}

func TestVerifyTellsEachWayOfDiffering(t *testing.T) {
	const counters = `sh -c 'mkdir "$1"; touch "$1"/_SUCCESS; echo total $2; printf "Counters: 1\n\tlog\n\t\tbad=$2\n" >&2' {in} {out} `
	good := filter("cat")
	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"-java", good, "-go", filter(`awk "/line 3/ {exit 7}"`)}, 1, "in/a:3\n"},
		{[]string{"-java", good, "-go", "false {in} {out}"}, 1, "even on input with no records"},
		{[]string{"-java", good, "-go", "true {in} {out}"}, 1, "wrote nothing to {out}"},
		{[]string{"-java", good, "-go", `sh -c 'mkdir "$1"' {in} {out}`}, 1, "did not finish"},
		{[]string{"-java", good, "-runs", "0", "-timeout", "1s", "-go", "sh -c 'sleep 600' {in} {out}"}, 1, "stopped after 1s"},
		{[]string{"-java", good, "-runs", "1", "-go", filter("sed s/4/5/")}, 1, "Shrinking stopped after 1 run"},
		{[]string{"-java", good, "-head", "3", "-go", filter("sed s/4/5/")}, 0, "a sample of 3 records"},
		{[]string{"-java", good, "-accept", "order", "-go", filter("sort -r")}, 0, "agree"},
		{[]string{"-java", good, "-go", "DROP=3 " + filter(`grep -v "$DROP"`)}, 1, "  \"line 3\"\n"},
		{[]string{"-java", good, "-go", `sh -c 'printf "why\n\tat here\n\tat there\n map 0%% reduce 0%%\n" >&2; false' {in} {out}`}, 1, "  why\n      at here\n\n"},
		{[]string{"-java", counters + "1", "-go", counters + "2"}, 1, "log/bad: Java 1, Go 2"},
		{[]string{"-java", counters + "1", "-go", counters + "2", "-ignore-counter", "bad"}, 0, "agree"},
		{[]string{"-java", counters + "1", "-go", counters + "2", "-ignore-counter", "log", "-stdout", "total"}, 1, `Go   "total 2"`},
		{[]string{"-java", good, "-go", good, "-stdout", "total"}, 2, "no line that either command printed"},
		{[]string{"-java", "false {in} {out}", "-go", "false {in} {out}"}, 2, "both commands failed"},
		{[]string{"-java", good, "-go", "./absent {in} {out}"}, 2, "absent"},
		{[]string{"-java", good, "-go", "cat {in} | sort > {out}"}, 2, "in a script"},
		{[]string{"-java", good, "-go", "cp in {out}"}, 2, "-go: it has no {in}"},
		{[]string{"-java", good, "-go", "cp {in} {in2} {out}"}, 2, "no IN is given for {in2}"},
		{[]string{"-java", good, "-go", "cp {in} out"}, 2, "-go has no {out}"},
		{[]string{"-java", good, "-go", good, "-accept", "all"}, 2, `"all" is not a kind`},
		{[]string{"-java", good, "-go", good, "-dir", "in"}, 2, "within the input"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			dir := writeFiles(t, map[string]string{"in/a": numberedLines(4)})
			wantReport(t, howdah(t, dir, nil, append(append([]string{"verify"}, test.args...), "in")...), test.code, test.want)
		})
	}
}
