//go:build hadoop

package javac_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/javac"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Each line that must have a problem ends with a comment: "missing" and the class, or "error" and a part of the message.
var troubled = map[string]string{
	"Uses.java": `import absent.Thing; // missing absent.Thing
import absent.Date; // missing absent.Date
import absent.Marker; // missing absent.Marker
import java.util.*;
class Uses {
  @Marker int fine = 1;
  static void pick(Thing t) {} // missing absent.Thing
  static void pick(Object o) {}
  void f(Child child) {
    Thing t = null; // missing absent.Thing
    fine++;
    if (fine > 0) {
      t.go(); // missing absent.Thing
    }
    try {
      t.read(); // missing absent.Thing
    } catch (java.io.IOException e) {}
    pick(null); // missing absent.Thing
    String.valueOf(child); // missing absent.Thing
    new Date(); // missing absent.Date
    int i = "text"; // error incompatible types
    java.lang.AbstractStringBuilder b; // error is not public
    new Unparsed(); // error Unparsed.java does not compile
  }
}
class Child extends Thing { // missing absent.Thing
  @Override void hidden() {} // missing absent.Thing
}`,
	"Starred.java": `import absent.*; // missing absent.*
class Starred extends Base {} // missing absent.*`,
	"Unparsed.java":  `class Unparsed { int i } // error expected`,
	"a/Twice.java":   `class Twice { int a; } // error duplicate class: Twice is also in b/Twice.java`,
	"b/Twice.java":   `class Twice { int b; } // error duplicate class: Twice is also in a/Twice.java`,
	"a/Copied.java":  `class Copied {}`,
	"b/Copied.java":  `class Copied {}`,
	"Empty.java":     ``,
	"Latin.java":     "class Latin { // caf\xe9\n String s = \"caf\xe9\"; // error -encoding\n String t = \"tea\"; }",
	"Generated.java": "@lombok.Data // error Lombok\nclass Generated {}",
}

func TestAProblemSpoilsOnlyItsOwnPlace(t *testing.T) {
	var request javac.Request
	for path, text := range troubled {
		request.Sources = append(request.Sources, javac.Source{Path: path, Content: []byte(text)})
	}
	p := read(t, request)
	mark := regexp.MustCompile(`// (missing|error) (.*)`)
	for _, file := range p.Files {
		for i, line := range file.Lines {
			found := slices.DeleteFunc(p.Problems(), func(p *tree.Problem) bool { return p.At.File != file || p.At.Line != i+1 })
			want := mark.FindStringSubmatch(line)
			wrong := func(p *tree.Problem) bool {
				if want != nil && want[1] == "error" {
					return p.Missing != "" || !strings.Contains(p.Message, want[2])
				}
				return want == nil || p.Missing != want[2]
			}
			if want != nil && len(found) == 0 || slices.ContainsFunc(found, wrong) {
				t.Errorf("%s: %s has the problems %q", file.Path, line, found)
			}
		}
	}
}

func TestADamagedJarIsNamed(t *testing.T) {
	request := javac.Request{ClassPath: []string{"javac.go"}}
	if _, err := javac.Read(t.Context(), request); err == nil || !strings.Contains(err.Error(), "javac.go is on the class path, but") {
		t.Errorf("got %v", err)
	}
}

func TestEncodings(t *testing.T) {
	request := javac.Request{Encoding: "GBK", Sources: []javac.Source{
		{Path: "A.java", Content: []byte("class A { String s = \"\xd6\xd0\"; }")},
		{Path: "B.java", Content: []byte("\uFEFFclass B { String s = \"中\"; }")},
		{Path: "C.java", Content: []byte("\xff\xfe" + strings.Replace(strings.Join(strings.Split(`class C { String s = "?"; } `, ""), "\x00"), "?\x00", "\x2d\x4e", 1) + "\x00")},
	}}
	for _, c := range read(t, request).Files {
		text, _ := c.Classes[0].Fields[0].Init.Const().Text()
		expect(t, text, "中")
	}
	request.Encoding = "no such"
	if _, err := javac.Read(t.Context(), request); err == nil || !strings.Contains(err.Error(), "unknown encoding no such") {
		t.Errorf("got %v", err)
	}
}
