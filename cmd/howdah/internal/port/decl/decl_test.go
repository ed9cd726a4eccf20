//go:build hadoop

package decl_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/classes"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/exceptions"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopio"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopjob"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/jdk"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/porttest"
)

// What the translations do is compared with the JVM in compat_test/port. This test is about where things go.
var sources = []string{
	`package org.x.a;
	public class Job { public static void main(String[] args) { org.x.b.Job.help(); } public static void help() {} }`,
	`package org.x.b;
	public class Job { public static void main(String[] args) { org.x.a.Job.help(); } public static void help() {} }`,
	`package org.x.internal;
	import java.io.*;
	import org.apache.hadoop.io.*;
	import org.apache.hadoop.mapreduce.Mapper;
	public class Parts_test {
		static final int SAFE = 1;
		static final String RISKY = new StringBuilder("a").chars().toString();
		static int spoiled(Missing m) { return 1; }
		static int user() { return spoiled(null); }
		static int bystander() { return SAFE; }

		enum Kind { WEB, IN_STORE }
		static final byte VERSION = 2;
		static boolean isNewer(byte v) { return v > VERSION; }
		static int weight(Kind k) { int w = switch (k) { case WEB -> 1; default -> 2; }; return w * w; }
		static String[] words(String s) { return s.split(","); }
		static long halfDone(String s) { return s.split("=").length + Thread.currentThread().getId(); }

		public static class Blind extends Mapper<Text, Text, Text, Text> {
			protected void setup(Missing context) {}
		}

		public static class Flow implements Writable {
			private long bytes;
			public void write(DataOutput out) throws IOException { out.writeLong(bytes); }
			public void readFields(DataInput in) throws IOException { bytes = in.readLong(); }
		}
	}`,
}

func TestProgramThatMentionsS3LinksIt(t *testing.T) {
	table, err := library.NewTable(classes.Part(), exceptions.Part(), jdk.Part())
	if err != nil {
		t.Fatal(err)
	}
	program := porttest.Broken(t, `public class Job { public static void main(String[] args) { System.out.println("s3a://logs/today"); } }`)
	result, err := decl.Translate(program, table, decl.Options{Module: "example.com/m", JDK: 17})
	if err != nil {
		t.Fatal(err)
	}
	linksS3 := func(file *decl.File) bool {
		return file.Path == "cmd/job/main.go" && strings.Contains(string(file.Source), `_ "github.com/howdah-mr/howdah/s3"`)
	}
	if !slices.ContainsFunc(result.Files, linksS3) {
		t.Error("the command does not import package s3")
	}
}

func TestTranslate(t *testing.T) {
	table, err := library.NewTable(classes.Part(), exceptions.Part(), hadoopio.Part(), hadoopjob.Part(), jdk.Part())
	if err != nil {
		t.Fatal(err)
	}
	program := porttest.Broken(t, sources...)
	result, err := decl.Translate(program, table, decl.Options{Module: "example.com/m", JDK: 17})
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range result.Files {
		files[file.Path] = string(file.Source)
	}

	t.Run("a cycle is one package, and clashes get longer names", func(t *testing.T) {
		want := []string{"cmd/a-job/main.go", "cmd/b-job/main.go", "x/a/job.go", "x/a/job2.go", "x/jinternal/partstest.go"}
		if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})

	t.Run("a program that never mentions S3 does not link it", func(t *testing.T) {
		if main := files["cmd/a-job/main.go"]; strings.Contains(main, "howdah/s3") {
			t.Errorf("got:\n%s", main)
		}
	})

	parts := files["x/jinternal/partstest.go"]
	t.Run("a member spoils only its users", func(t *testing.T) {
		class := program.Class("org.x.internal.Parts_test")
		for signature, want := range map[string]bool{"user()": true, "bystander()": false} {
			if got := len(result.Holes[class.Method(signature)]) > 0; got != want {
				t.Errorf("%s has a hole: %v, want %v", signature, got, want)
			}
		}
	})
	t.Run("a class that would lose an override is not declared", func(t *testing.T) {
		if len(result.Holes[program.Class("org.x.internal.Parts_test$Blind")]) == 0 || strings.Contains(parts, "Blind struct") {
			t.Errorf("Blind is declared:\n%s", parts)
		}
	})
	t.Run("a static with a hole does not run when a command starts", func(t *testing.T) {
		if !strings.Contains(parts, "lang.Initializer(") {
			t.Errorf("RISKY is not late:\n%s", parts)
		}
	})
	t.Run("the code reads as if written by hand", func(t *testing.T) {
		for text, want := range map[string]bool{
			"type Parts_testKind struct": true, "Parts_testKindInStore": true, "v > VERSION": true, "var w int32": true,
			"commaPattern =": true, "equalsSignPattern": false,
		} {
			if strings.Contains(parts, text) != want {
				t.Errorf("has %q: want %v:\n%s", text, want, parts)
			}
		}
	})
	t.Run("without jobs, the fields of a Writable are exported", func(t *testing.T) {
		if !strings.Contains(parts, "Bytes int64") {
			t.Errorf("Flow has no field Bytes:\n%s", parts)
		}
	})
}
