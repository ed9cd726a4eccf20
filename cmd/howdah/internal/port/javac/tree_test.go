//go:build hadoop

package javac_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/javac"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// The sample is Java 8, so that these tests can be run with any JDK as JAVA_HOME.
const sample = `// The licence.
package p;

import java.util.*;

/**
 * The class.
 */
public class Sample {
  static final int K = 7; // after K

  // before n
  int n;

  static class Base { private int n; public void run() {} }
  static class Derived extends Base implements Runnable {}
  class Inner extends Base { int outers() { return n; } }
  enum Level { LOW, HIGH { public String toString() { return "high"; } } }

  void calls(List<? extends Number> numbers, String[] words, int[] ints) {
    Arrays.asList(words);
    Arrays.asList(ints);
    Arrays.asList("a", "b");
    for (Number number : numbers) {}
  }

  Runnable captures(int a, int b) {
    class Local { int get() { return a; } }
    return new Runnable() { public void run() { new Local(); } };
  }

  void jumps(int i) {
    outer:
    while (true) {
      switch (i) {
        case 0: break; // of the switch
        case 1: continue;
        default: break outer;
      }
    }
    // at the end
  }

  // Javac computes each constant by itself, which is the oracle for the value of its expression.
  static final int SHIFT = 1 << 33 | -K >>> 28, WRAP = Integer.MIN_VALUE / -1 - 'a' * 100000000, NARROW = (byte) 1e10 + (char) -1.5 + (short) 70000;
  static final long LONG = 1L << 65 ^ ~0xFFFFFFFFL % -K, BIG = (long) 1e30f;
  static final float FLOAT = 16777217L * 1.1f / 3 % 7, ZERO = -0f;
  static final double DOUBLE = 0.1f + 0.2, NAN = 0.0 / 0;
  static final char CHOSEN = K > 7L ? 0 : 'x';
  static final boolean EXACT = 9007199254740993L > 9007199254740992L && 16777217 == 16777216f ^ "a" != "a";
  static final String TEXT = "\uD83D" + 'c' + 1.0f + K + (char) 66 + true + (K < 1 ? 1 : 2.0);
  static final int FAILS = K / 0;
}
`

func read(t *testing.T, r javac.Request) *tree.Program {
	t.Helper()
	p, err := javac.Read(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var (
	readSample    sync.Once
	sampleProgram *tree.Program
)

func sampleClass(t *testing.T, suffix string) *tree.Class {
	t.Helper()
	readSample.Do(func() {
		windows := "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")
		sampleProgram = read(t, javac.Request{Sources: []javac.Source{{Path: "Sample.java", Content: []byte(windows)}}})
	})
	if sampleProgram == nil {
		t.FailNow()
	}
	if problems := sampleProgram.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return sampleProgram.Class("p.Sample" + suffix)
}

// all returns the nodes of one type within a node.
func all[N tree.Node](root tree.Node) (found []N) {
	tree.Inspect(root, func(n tree.Node) bool {
		if n, ok := n.(N); ok {
			found = append(found, n)
		}
		return true
	})
	return found
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestConstantsAreJavacs(t *testing.T) {
	sameBits := cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
	compared := 0
	for _, field := range sampleClass(t, "").Fields {
		if field.Init != nil {
			compared++
			if diff := cmp.Diff(field.Const, field.Init.Const(), sameBits); diff != "" {
				t.Errorf("%s: %s", field, diff)
			}
		}
	}
	expect(t, compared, "14")
}

func TestCallsAreResolved(t *testing.T) {
	m := sampleClass(t, "").Method("calls(List,String[],int[])")
	var calls []string
	for _, call := range all[*tree.Call](m) {
		calls = append(calls, fmt.Sprint(call.Varargs, call.TypeArgs, call.ParamType(0)))
	}
	expect(t, strings.Join(calls, "; "),
		"false [java.lang.String] java.lang.String[]; true [int[]] int[]; true [java.lang.String] java.lang.String")
	expect(t, all[*tree.ForEach](m)[0].Elem, "java.lang.Number")
	expect(t, m.Params[0].Type.AsSuper("java.lang.Iterable"), "java.lang.Iterable<? extends java.lang.Number>")
	expect(t, m.At.String()+" "+all[*tree.Call](m)[1].At.Source(), "Sample.java:20 Arrays.asList(ints);")
	expect(t, all[*tree.Call](m)[1].At.OwnSource(), "Arrays.asList(ints)")
}

func TestAPrivateFieldIsNotInherited(t *testing.T) {
	// Javac itself takes the outer field here.
	field := all[*tree.Field](sampleClass(t, "$Inner"))[0]
	expect(t, []any{field.Var, field.X.(*tree.This).Class}, "[p.Sample.n p.Sample]")
}

func TestOverrides(t *testing.T) {
	run := sampleClass(t, "$Base").Method("run()")
	expect(t, run.Overrides, "[java.lang.Runnable.run()]")
	expect(t, sampleClass(t, "$Derived").Implementation(run.Overrides[0]), "p.Sample$Base.run()")
	expect(t, sampleClass(t, "$Level$1").Method("toString()").Overrides, "[java.lang.Enum.toString() java.lang.Object.toString()]")
	expect(t, sampleClass(t, "$Base").Subclasses, "[p.Sample$Derived p.Sample$Inner]")
}

func TestAClassCapturesForThoseThatItMakes(t *testing.T) {
	expect(t, sampleClass(t, "$1").Captures, "[a]")
}

func TestJumpsKnowTheirTargets(t *testing.T) {
	m := sampleClass(t, "").Method("jumps(int)")
	loop, choice, breaks := all[*tree.While](m)[0], all[*tree.Switch](m)[0], all[*tree.Break](m)
	got := []tree.Stmt{breaks[0].Target, all[*tree.Continue](m)[0].Target, breaks[1].Target}
	if !slices.Equal(got, []tree.Stmt{choice, loop, loop}) {
		t.Errorf("the targets are %T, %T and %T", got[0], got[1], got[2])
	}
}

func TestCommentsStayWithTheirCode(t *testing.T) {
	c := sampleClass(t, "")
	jumps := c.Method("jumps(int)")
	for want, comments := range map[string][]tree.Comment{
		" The licence.":  c.At.File.Header,
		" The class.":    c.Comments.Leading,
		" after K":       c.Fields[0].Comments.Trailing,
		" before n":      c.Fields[1].Comments.Leading,
		" of the switch": all[*tree.Break](jumps)[0].Comments.Trailing,
		" at the end":    jumps.Body.Footer,
	} {
		if len(comments) != 1 || !slices.Equal(comments[0].Lines, []string{want}) {
			t.Errorf("got %v, want %q", comments, want)
		}
	}
	expect(t, []bool{c.Comments.Leading[0].Doc, c.Fields[1].Comments.BlankBefore, jumps.Body.Stmts[0].Info().Comments.BlankBefore}, "[true true false]")
}
