package s3shell

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	javahadoop "github.com/howdah-mr/howdah/java/hadoop"
	_ "github.com/howdah-mr/howdah/s3"
)

type question struct {
	Keys []string `json:"keys"` // Each file holds its key.
	Line string   `json:"line"`
}

type answer struct {
	Result string   `json:"result"` // the exit code and the output, or what rename returns
	Tree   []string `json:"tree"`
}

var keys = []string{"d/a", "d/sub/bb", "empty/", "f", "one/only", "one-two/y", "other/x"}

// Hadoop loses a file that is renamed into its own directory, or from the root into another, so
// those are not asked.
const lines = `-ls /
-ls -R /
-ls -d /empty
-ls /*/*
-ls /missing
-du /
-du -s /d
-cat /d/a /f
-test -d /empty
-test -z /d
-mkdir /new/deep
-mkdir -p /new/deep
-mkdir /f/sub
-cp /d /new
-cp /d /empty
-cp /empty /new
-cp /f /d/a
-cp -f /f /d/a
-cp /f /missing/f
-cp /d/* /empty
-mv /d /new
-mv /d /other
-mv /one/only /new
-mv /f /d/a
-mv /f /missing/f
-rm /one/only
-rm /empty
-rm -r /d /empty
-Dfs.trash.interval=1 -rm -r /d
rename /f /new
rename /f /missing/deep/f
rename /f /d/a
rename /one/only /d
rename /f /f
rename /d /d
rename /d /new
rename /d /empty
rename /d /other
rename /d /f
rename /d /d/sub/new
rename /d/a /f/a
rename /missing /new
rename /empty /new
rename /f /
rename / /new`

const user = "HADOOP_USER_NAME=ann"

var timeOfDay = regexp.MustCompile(`20\d\d-\d\d-\d\d \d\d:\d\d`)

func optionsOf(server *s3test.Server) []string {
	options := []string{"-Dfs.defaultFS=" + server.Path("")}
	for key, value := range server.Settings() {
		options = append(options, "-D"+key+"="+value)
	}
	return options
}

func TestShellAndRenameOnS3(t *testing.T) {
	var questions []question
	for line := range strings.SplitSeq(lines, "\n") {
		questions = append(questions, question{keys, line})
	}
	probe := hadoop.Probe{
		Class: "S3ShellProbe", Extras: []string{"s3", "s3shell"},
		Flags: optionsOf(s3test.StartKind(t, s3test.Memory)), Env: []string{user, "AWS_EC2_METADATA_DISABLED=true"},
	}
	answers := hadoop.Recorded[answer](t, probe, "shell", questions)
	howdah, err := porting.BuildHowdah(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for i, q := range questions {
		t.Run(q.Line, func(t *testing.T) {
			t.Parallel()
			if diff := cmp.Diff(answers[i], ask(t, howdah, q)); diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s", diff)
			}
		})
	}
}

func ask(t *testing.T, howdah string, q question) (a answer) {
	server, c := s3test.StartKind(t, s3test.Memory), conf.New()
	server.Configure(c)
	for _, key := range q.Keys {
		if strings.HasSuffix(key, "/") {
			server.Put(t, key, nil)
		} else {
			server.Put(t, key, []byte(key))
		}
	}
	root := javahadoop.NewPath(server.Path(""))
	if words := strings.Fields(q.Line); words[0] == "rename" {
		a.Result = rename(t, c, root.Join(words[1]), root.Join(words[2]))
	} else {
		cmd := exec.CommandContext(t.Context(), howdah, slices.Concat([]string{"fs"}, optionsOf(server), words)...)
		cmd.Env = append(s3test.Environment(), user, "HADOOP_CONF_DIR=")
		stdout, _ := cmd.Output() // The code tells.
		a.Result = fmt.Sprintf("%d\n%s", cmd.ProcessState.ExitCode(), timeOfDay.ReplaceAll(stdout, []byte("NOW")))
	}
	a.Tree = describe(t, c, root)
	return a
}

func rename(t *testing.T, c *conf.Configuration, from, to filesystem.Path) string {
	fsys, err := javahadoop.FileSystemOf(t.Context(), c, from)
	if err != nil {
		t.Fatal(err)
	}
	renamed, err := fsys.Rename(t.Context(), from, to)
	if err != nil {
		return "throws"
	}
	return fmt.Sprint(renamed)
}

func describe(t *testing.T, c *conf.Configuration, root filesystem.Path) (tree []string) {
	fsys, root, err := filesystem.Get(t.Context(), c, root)
	if err != nil {
		t.Fatal(err)
	}
	err = listing.Walk(t.Context(), fsys, filesystem.FileStatus{Path: root, IsDir: true}, func(entry *listing.Entry) error {
		if !entry.IsDir {
			tree = append(tree, fmt.Sprint(entry.Path.Path(), " ", entry.Length))
		} else if !entry.IsRoot() {
			tree = append(tree, entry.Path.Path()+"/")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(tree)
	return tree
}
