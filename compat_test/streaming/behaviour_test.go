//go:build unix

package streaming

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// These tests are of what Hadoop's local runner does not do, or does in other words.

const oneAttempt = "-D mapreduce.map.maxattempts=1"

func TestAnErrorNamesItsCause(t *testing.T) {
	t.Parallel()
	const impatient = "-D mapreduce.task.timeout=200"
	for want, p := range map[string]pipeline{
		"code 3\nthe last lines of its standard error:\n\t81\n": newPipeline("last lines", "", oneAttempt,
			"-mapper sh -c 'i=0; while [ $i -lt 100 ]; do echo $((i += 1)) >&2; echo reporter:status:x >&2; done; exit 3'"),
		"timed out after 200ms (mapreduce.task.timeout), in": newPipeline("hangs", "", oneAttempt, impatient, "-mapper sleep 600"),
		"neither read its input nor written a line":          newPipeline("never reads", "a line\n", oneAttempt, impatient, "-mapper sleep 600").times(100_000),
		"a process that it started holds its streams open":   newPipeline("daemon", "", oneAttempt, "-D mapreduce.task.timeout=1500", "-mapper sh -c 'sleep 600 &'"),
		"its #! line ends in CR":                             newPipeline("CRLF", "", "-mapper m.sh").with("m.sh", "#!/bin/sh\r\ncat\r\n"),
		`its #! line names "/missing/python"`:                newPipeline("interpreter", "", "-mapper m.py").with("m.py", "#!/missing/python\n"),
		"neither in the task's directory nor on the PATH":    newPipeline("own class", "", "-mapper com.example.Mapper"),
		`the mapper " " names no program`:                    newPipeline("blank", "", "-mapper  "),
		"typedbytes is not supported":                        newPipeline("typedbytes", "", "-io typedbytes", "-mapper cat"),
		"-mapdebug is not supported":                         newPipeline("mapdebug", "", "-mapdebug x"),
		"-background is not supported":                       newPipeline("background", "", "-background"),
		"-libjars: not supported":                            newPipeline("libjars", "", "-libjars x.jar"),
		"generic options go first":                           newPipeline("late", "", "-mapper cat", "-files x"),
		"ChainMapper has no counterpart":                     newPipeline("class", "", "-mapper "+library+"ChainMapper"),
		`"org.apache.hadoop.streaming.Mine", which has no`:   newPipeline("format", "", "-inputformat Mine"),
		"LongSumReducer takes values of":                     newPipeline("cast", "", "-mapper cat", "-reducer "+library+"LongSumReducer"),
		`stream.io.identifier.resolver.class is "Mine"`:      newPipeline("resolver", "", "-D stream.io.identifier.resolver.class=Mine"),
		`mapred.reducer.class is "Mine", but a Java class`:   newPipeline("old setting", "", "-D mapred.reducer.class=Mine", "-mapper cat"),
		`mapreduce.job.map.class is "Mine", but a streaming`: newPipeline("new setting", "", "-D mapreduce.job.map.class=Mine", "-mapper cat"),
		"a length is 1633837924":                             newPipeline("length", "", "-io rawbytes", "-mapper echo abcdefg"),

		"has changed list, which all tasks share":      newPipeline("a shipped file", "a\n", "-file list", "-mapper sh -c 'cat >>list; cat list'").with("list", ""),
		"has changed lib, which all tasks share":       newPipeline("a shipped directory", "a\n", "-files lib", "-mapper sh -c 'sleep 0.05; cat >lib/x; cat lib/x; rm lib/x'").with("lib/a", ""),
		"where that name is taken":                     newPipeline("two of a name", "", "-files lib/a", "-mapper cat a b").with("lib/a", "").with("a", "").with("b", ""),
		`"stop.txt" is in your current directory, but`: newPipeline("not shipped", "", oneAttempt, "-mapper sh -c 'cat st${none}op.txt'").with("stop.txt", ""),
		"does not start with a #! line":                newPipeline("no first line", "", "-mapper m.py").with("m.py", "print('a')\n"),
		"starts with a byte order mark":                newPipeline("BOM", "", "-mapper m.py").with("m.py", "\ufeff#!/usr/bin/python3\nprint('a')\n"),
		"not given to a shell, so | is":                newPipeline("pipe", "", oneAttempt, "-mapper cat | sort"),
		"commas are for -files":                        newPipeline("commas", "", "-file a.py,b.py"),
		`replaces "hadoop jar"`:                        newPipeline("jar", "", "hadoop-streaming.jar"),
		`"–mapper" starts with a dash`:                 newPipeline("dash", "", "-file a", "–mapper cat"),
		"that continues a line":                        {Name: "continued", Args: []string{"-input", "in", " "}},
		"unknown option -x\n\"howdah help streaming\"": newPipeline("short usage", "", "-x"),
	} {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if got, stderr := p.run(t); got.Exit != 1 || len(got.Out) > 0 || !strings.Contains(stderr, want) {
				t.Errorf("got %+v, want 1 and %q in:\n%s", got, want, stderr)
			}
		})
	}
}

func TestJobsThatSucceed(t *testing.T) {
	t.Parallel()
	crowded := newPipeline("a script in a crowded directory", "", "-mapper sh bin/m.sh", "-reducer NONE").with("bin/m.sh", "echo found")
	for i := range 501 {
		crowded.with(fmt.Sprint(i), "")
	}
	// Each of these patterns matches the one file.
	longList := newPipeline("a long list of inputs", "", "-mapper sh -c 'echo ${mapred_input_dir-unset}'", "-reducer uniq")
	for range 3 {
		longList.Args = append(longList.Args, "-input", "DIR/in/{a,"+strings.Repeat("x", 50_000)+"}")
	}
	for want, p := range map[hadoop.Bytes]pipeline{
		"found\t\n": crowded,
		"unset\t\n": longList,
		"alive\t\n": newPipeline("status lines put off the timeout", "", "-D mapreduce.task.timeout=1500", "-reducer NONE",
			"-mapper sh -c 'for i in 1 2 3 4 5 6 7 8; do sleep 0.25; echo reporter:status:$i >&2; done; echo alive'"),
		"late\t\n":   newPipeline("a child writes after the exit", "", "-mapper sh -c '(sleep 0.1; echo late) &'", "-reducer NONE"),
		"joined\t\n": newPipeline("a daemon is given up on", "", "-D stream.joindelay.milli=50", "-mapper sh -c 'sleep 600 & echo joined'", "-reducer NONE"),
		"second\t\n": newPipeline("a second attempt", "", "-D mapreduce.map.maxattempts=2", "-reducer NONE",
			"-mapper sh -c 'case $mapred_task_id in *_0) echo first; exit 1;; esac; echo second'"),
		"a\t\nb\t\n": newPipeline("each task has its own scratch files", "a\n", "-mapper sh -c 'cat >>scratch; cat scratch'").with("in/b", "b\n"),
		"b\t\n":      newPipeline("a script that is not shipped", "a\n", "-mapper ./m.sh", "-reducer NONE").with("m.sh", "#!/bin/sh\ntr a \"$(cat letter)\"").with("letter", "b"),
	} {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if got, stderr := p.run(t); got.Exit != 0 || got.Out["part-00000"] != want {
				t.Errorf("got %+v, want %q after:\n%.2000s", got, want, stderr)
			}
		})
	}
}

// The maps of this job spill, so that a combiner starts while the mapper is running.
func TestACombinerRunsWithinItsMapper(t *testing.T) {
	t.Parallel()
	const lines = 400_000
	p := newPipeline("", "", "-D howdah.local.memory.mb=4", "-reducer awk '{ n += $2 } END { print n }'",
		fmt.Sprintf(`-mapper awk 'BEGIN { for (i = 0; i < %d; i++) print i "\t1" }'`, lines),
		"-combiner sh -c 'echo reporter:counter:g,combiners,1 >&2; cat'")
	got, stderr := p.run(t)
	if got.Out["part-00000"] != hadoop.Bytes(fmt.Sprint(lines, "\t\n")) || got.Counters["g/combiners"] < 2 {
		t.Errorf("got %+v after:\n%s", got, stderr)
	}
}

func TestAFloodOfStandardErrorIsPassedOn(t *testing.T) {
	t.Parallel()
	const size = 64 << 20
	cmd := newPipeline("", "", "-reducer NONE", "-mapper sh -c 'dd if=/dev/zero bs=1048576 count=64 >&2'").command(t)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	n, err := io.Copy(io.Discard, stderr)
	must(t, err)
	must(t, cmd.Wait())
	if _, err := os.Stat(cmd.Dir + "/out/_SUCCESS"); err != nil || n < size {
		t.Errorf("passed on %d bytes, and %v", n, err)
	}
}
