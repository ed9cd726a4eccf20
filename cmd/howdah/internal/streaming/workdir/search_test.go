//go:build unix

package workdir

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/cache"
)

func TestTheSearchFindsWhatIsNotShipped(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, file := range []string{"../above", "shipped.py", "util.py", "uniq.py", "stop.txt", "two words", "pkg/a", "in/a", "cat/a"} {
		file = filepath.Join("here", file)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir("here")
	for _, test := range []struct {
		command      []string
		script, want string
	}{
		{command: []string{"cat"}},
		{command: []string{"uniq", "-c"}},
		{command: []string{"python3", "./shipped.py"}},
		{command: []string{"awk", "END { for (w in n) print w * 2 }"}},
		{command: []string{"./util.py"}, want: "util.py"},
		{command: []string{"pkg/a"}, want: "pkg"},
		{command: []string{"python3", "-m", "util"}, want: "util.py"},
		{command: []string{"grep", "-f", "two words"}, want: "two words"},
		{command: []string{"sh", "-c", "cd pkg; cat a"}, want: "pkg"},
		{command: []string{"sh", "-c", "sort *.txt"}, want: "stop.txt"},
		{command: []string{"cat", "../above"}, want: "../above"},
		{script: "import sys, shipped\nfor line in sys.stdin: pass # as pkg and cat do"},
		{script: "import sys, util", want: "util.py"},
		{script: "from pkg.a import b", want: "pkg"},
		{script: "open(os.path.join('pkg', name))", want: "pkg"},
		{script: `grep -f "$(dirname $0)/stop.txt"`, want: "stop.txt"},
		{script: "cat $PWD/stop.txt", want: "stop.txt"},
	} {
		s := newSearch([]cache.Entry{{Name: "shipped.py"}})
		if s.inText(test.script); test.command != nil {
			s.inCommand(test.command)
		}
		if s.found != test.want {
			t.Errorf("%+v: found %q", test, s.found)
		}
	}
}
