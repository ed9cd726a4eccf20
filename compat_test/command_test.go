package compat

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var commandTextProbe = hadoop.Probe{Class: "CommandTextProbe"}

type (
	// commandFile is text, or with a Compression a SequenceFile or a MapFile.
	commandFile struct {
		Name        string         `json:"name"`
		Text        hadoop.Bytes   `json:"text,omitempty"`
		Codec       string         `json:"codec,omitempty"`
		Compression string         `json:"compression,omitempty"`
		Records     []writableNode `json:"records,omitempty"` // keys and values in turn
		MapFile     int            `json:"mapFile,omitempty"` // the number of records
	}
	commandQuestion struct {
		Files []commandFile `json:"files"`
		Paths []string      `json:"paths"`

		options []string // that only Howdah needs
	}
	commandAnswer struct {
		Files  map[string]hadoop.Bytes
		Stdout hadoop.Bytes
		Code   int
	}
)

const commandBeanFields = "phone:utf,city:text,plan:string,up:long,down:vint,grade:char,share:double"

func commandQuestions() []commandQuestion {
	all := func(files ...commandFile) commandQuestion { return commandQuestion{Files: files, Paths: []string{"*"}} }
	sequence := func(name string, records ...writableNode) commandFile {
		return commandFile{Name: name, Compression: "NONE", Records: records}
	}
	a, one := writableText("a"), writableInt(1)
	const text = "\xef\xbb\xbfone\r\n\n\xff\x00two\tthree\rno end"

	var texts, sequences, classes, mapFiles []commandFile
	for _, c := range [][2]string{{"default", ".deflate"}, {"gzip", ".gz"}, {"bzip2", ".bz2"}, {"snappy", ".snappy"}, {"lz4", ".lz4"}} {
		texts = append(texts, commandFile{Name: "full" + c[1], Text: text, Codec: c[0]}, commandFile{Name: "empty" + c[1], Codec: c[0]})
		for _, compression := range []string{"RECORD", "BLOCK"} {
			sequences = append(sequences, commandFile{
				Name: compression + c[1], Codec: c[0], Compression: compression,
				Records: []writableNode{one, writableText(c[0]), writableInt(2), writableText(text)},
			})
		}
	}
	for _, name := range writableTypeNames {
		samples := writableSamples[name]
		classes = append(classes, sequence(name, writableLeaf(name, samples[0]), writableLeaf(name, samples[len(samples)-1])))
	}
	for _, compression := range []string{"NONE", "RECORD", "BLOCK"} {
		mapFiles = append(mapFiles, commandFile{Name: "part-" + compression, Compression: compression, MapFile: 9})
	}
	descending := func(i int) writableNode { return writableInt(5 * (13 - i)) }
	beans := all(sequence("beans", a, writableLeaf("Bean", "é😀"), a, writableLeaf("Bean", "")))
	beans.options = []string{"-value", commandBeanFields}
	return []commandQuestion{
		all(commandFile{Name: "a", Text: text}, commandFile{Name: "_SUCCESS"}, commandFile{Name: "b", Text: "S"}, commandFile{Name: "c", Text: "SEA ORC\n"}),
		all(commandFile{Name: "orchid", Text: "ORCHID\n"}, commandFile{Name: "unnamed", Text: text, Codec: "gzip"}, commandFile{Name: "x.GZ", Text: text, Codec: "gzip"}),
		all(texts...), all(sequences...), all(classes...), beans,
		all(
			// The second map's order shows that the first has left its buckets behind.
			sequence("maps", one, writableSet(13, descending), one, writableSet(5, descending), one, writablePuts("Map", a, writablePuts("Map", a, one))),
			sequence("objects", one, writableLeaf("int", 5), one, writableLeaf("string", "😀"), one, writableOf("Object", a), one, writableLeaf("Object", "int")),
		),
		{Files: mapFiles, Paths: []string{"*/data", "*/index"}},
		{Files: []commandFile{{Name: "a", Text: "a\n"}, {Name: "dir/b", Text: "b\n"}}, Paths: []string{"missing", "dir/b", "none*", "dir", "{dir/b,a}"}},
	}
}

func TestCommandsOnHadoopsFiles(t *testing.T) {
	questions := commandQuestions()
	answers := hadoop.Recorded[commandAnswer](t, commandTextProbe, "command_text", questions)
	howdah := commandBuild(t)
	for i, q := range questions {
		dir := writeFiles(t, answers[i].Files)
		stdout, stderr, code := howdah.run(t, dir, nil, slices.Concat([]string{"text"}, q.options, q.Paths)...)
		if stdout != string(answers[i].Stdout) || code != answers[i].Code || (code == 0) != (stderr == "") {
			t.Errorf("text of %s and others exits with %d: %s\n   got %q\nHadoop %q, %d", q.Files[0].Name, code, stderr, stdout, answers[i].Stdout, answers[i].Code)
		}

		stdout, stderr, code = howdah.run(t, dir, nil, "inspect", ".")
		if code != 0 {
			t.Errorf("inspect of %s and others exits with %d: %s", q.Files[0].Name, code, stderr)
		}
		for _, file := range q.Files {
			size := len(answers[i].Files[file.Name] + answers[i].Files[file.Name+"/data"] + answers[i].Files[file.Name+"/index"])
			row := fmt.Sprintf(" %d %d %s ", cmp.Or(file.MapFile, len(file.Records)/2), size, file.Name)
			if file.Compression != "" && !strings.Contains(strings.Join(strings.Fields(stdout), " "), row) {
				t.Errorf("inspect has no row %q:\n%s", row, stdout)
			}
		}
	}
}

// commandBinary is the path of cmd/howdah, built.
type commandBinary string

func commandBuild(t *testing.T) commandBinary {
	binary := filepath.Join(t.TempDir(), "howdah.exe")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "../cmd/howdah").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return commandBinary(binary)
}

func (b commandBinary) run(t *testing.T, dir string, env []string, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errOut strings.Builder
	cmd := exec.CommandContext(t.Context(), string(b), args...)
	cmd.Dir, cmd.Env = dir, slices.Concat(os.Environ(), []string{"HADOOP_CONF_DIR="}, env)
	cmd.Stdout, cmd.Stderr = &out, &errOut
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}
