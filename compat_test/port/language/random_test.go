//go:build hadoop

package language

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var methods = flag.Int("methods", 200, "how many random methods to compare")

const (
	methodsInClass = 25
	calleesInClass = 5 // The first ones, which call no others.
	classesInBatch = 20
)

func TestRandomMethods(t *testing.T) {
	helpers, err := os.ReadFile("testdata/Helpers.java")
	if err != nil {
		t.Fatal(err)
	}
	howdah := buildHowdah(t)
	g := &generator{random: hadoop.Rand(t)}
	for done := 0; done < *methods; {
		b := batch{files: map[string]string{"Helpers": string(helpers)}}
		for ; done < *methods && len(b.cases) < classesInBatch; done += methodsInClass {
			name := fmt.Sprint("From", done)
			b.cases, b.files[name] = append(b.cases, name), g.class(name, done)
		}
		t.Run(b.cases[0], func(t *testing.T) { b.compare(t, howdah) })
	}
}

// parameters are those of each method, with the argument for a row of edge cases.
var parameters = []struct {
	variable
	argument string
}{
	{variable{"i", "int"}, "Helpers.INTS[row]"},
	{variable{"j", "int"}, "row - 2"},
	{variable{"l", "long"}, "Helpers.LONGS[row]"},
	{variable{"d", "double"}, "Helpers.DOUBLES[row]"},
	{variable{"f", "float"}, "Helpers.FLOATS[row]"},
	{variable{"h", "short"}, "(short) (row * 16384 - 1)"},
	{variable{"b", "byte"}, "(byte) (row * 64)"},
	{variable{"c", "char"}, "(char) (row * row * 13 - 1)"},
	{variable{"z", "boolean"}, "row % 3 == 0"},
	{variable{"s", "String"}, "Helpers.STRINGS[row]"},
	{variable{"n", "Integer"}, "Helpers.maybe(row * 49)"},
	{variable{"a", "int[]"}, "a"},
	{variable{"cell", "Helpers.Cell"}, "cell"},
	{variable{"t", "Text"}, "cell == null ? null : cell.text"},
	{variable{"w", "IntWritable"}, "w"},
	{variable{"list", "List<Integer>"}, "list"},
	{variable{"map", "Map<String, Integer>"}, "map"},
}

// class returns a class of random methods. It prints a line for each call: the result or the exception, and the side effects.
func (g *generator) class(name string, first int) string {
	var arguments []string
	for _, p := range parameters {
		arguments = append(arguments, p.argument)
	}
	g.callees = nil
	var written []variable
	var declarations, calls strings.Builder
	for n := first; n < first+methodsInClass; n++ {
		result := oneOf(g, "int", "int", "long", "double", "float", "boolean", "String", "Integer", "byte", "char")
		written = append(written, variable{fmt.Sprint("m", n), result})
		declarations.WriteString(g.method(fmt.Sprint("m", n), result))
		if n == first+calleesInClass-1 {
			g.callees = written
		}
		call := fmt.Sprintf("m%d(%s)", n, strings.Join(arguments, ", "))
		if result == "char" {
			call = "(int) " + call
		}
		fmt.Fprintf(&calls, "      case %d: return \"\" + %s;\n", n, call)
	}
	return fmt.Sprintf(`import java.io.IOException;
import java.util.*;
import java.util.function.IntUnaryOperator;
import org.apache.hadoop.io.*;

public class %s {
%s
  static String call(int method, int row, int[] a, Helpers.Cell cell, IntWritable w, List<Integer> list, Map<String, Integer> map)
      throws Exception {
    switch (method) {
%s      default: return "";
    }
  }

  static void run() {
    for (int method = %d; method < %d; method++) {
      for (int row = 0; row < Helpers.ROWS; row++) {
        int[] a = Helpers.array(row);
        Helpers.Cell cell = new Helpers.Cell();
        IntWritable w = new IntWritable(row);
        List<Integer> list = new ArrayList<>(Arrays.asList(row, 5));
        Map<String, Integer> map = new HashMap<>();
        map.put("0", row);
        Helpers.trace = 0;
        String result;
        try {
          result = call(method, row, a, row == 7 ? null : cell, w, list, map);
        } catch (Exception e) {
          result = e.getClass().getName();
        }
        System.out.println("m" + method + " row " + row + ": " + result + " " + Helpers.trace + " " + (a == null ? 0 : Helpers.sum(a))
            + " " + cell.i + " " + cell.l + " " + cell.b + " " + (int) cell.c + " " + cell.d + " " + cell.s + " " + cell.box
            + " " + Helpers.sum(cell.row) + " " + cell.text + " " + w + " " + list + " " + map);
      }
    }
  }
}
`, name, declarations.String(), calls.String(), first, first+methodsInClass)
}
