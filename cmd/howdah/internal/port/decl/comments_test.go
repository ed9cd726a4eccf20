package decl

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestJavadocBecomesPlainText(t *testing.T) {
	for _, c := range []struct{ javadoc, want string }{
		{" Counts <b>words</b> in {@link #text a text} if {@code n < {1}}.", "// Counts words in text a text if n < {1}."},
		{" One.\n   <p>Two &amp; three.", "// One.\n//\n// Two & three."},
		{" Use:\n <pre>\n a &lt; b\n </pre>", "// Use:\n//\n// \t a < b"},
		{" Adds.\n @param a\n @param b the other\n @return the sum", "// Adds.\n//   - b: the other\n//\n// Returns the sum"},
		{" {@inheritDoc}", ""},
	} {
		got := commentLines([]tree.Comment{{Lines: strings.Split(c.javadoc, "\n"), Block: true, Doc: true}}).String()
		if got != c.want {
			t.Errorf("%q gives\n%s\nwant\n%s", c.javadoc, got, c.want)
		}
	}
}
