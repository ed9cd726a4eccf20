package script

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/workdir"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// SplitCommand cuts a command into words as Hadoop does, which is not as a shell does. A word
// ends at a space, and also where a quotation in ' or " starts or ends. Nothing is escaped
// or expanded, and an empty word is dropped.
func SplitCommand(command string) (words []string) {
	for command != "" {
		ends := ` '"`
		if quote := command[:1]; quote == `'` || quote == `"` {
			ends, command = quote, command[1:]
		}
		end := strings.IndexAny(command, ends)
		if end < 0 {
			end = len(command)
		}
		if end > 0 {
			words = append(words, command[:end])
		}
		// A quote that has ended a plain word is kept, since it also starts a quotation.
		if command = command[end:]; command != "" && command[0] == ends[0] {
			command = command[1:]
		}
	}
	return words
}

func newCommand(a *task.Attempt, words []string, dir *workdir.Dir) (*exec.Cmd, error) {
	c, err := describePlace(a, dir)
	if err != nil {
		return nil, err
	}
	env, err := environment(c, os.Environ(), dir.Path)
	if err != nil {
		return nil, task.Permanent(err)
	}
	program, err := findProgram(words[0], dir.Path)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, words[1:]...)
	cmd.Dir, cmd.Env = dir.Path, env
	return cmd, nil
}

// findProgram looks in the working directory, and then on the PATH of this process.
func findProgram(name, dir string) (string, error) {
	if filepath.IsAbs(name) {
		return name, nil
	}
	own := filepath.Join(dir, name)
	if info, err := os.Stat(own); err == nil && info.Mode().IsRegular() {
		if info.Mode()&0o100 == 0 && runtime.GOOS != "windows" {
			_ = os.Chmod(own, info.Mode()|0o111) // As Hadoop does. If it fails, so will the start.
		}
		return own, nil
	}
	found, err := exec.LookPath(name)
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return "", fmt.Errorf("Cannot run program %q: it is neither in the task's directory nor on the PATH; "+ //nolint:staticcheck // Hadoop's wording.
			"ship a script with -file, and note that a Java class of your own cannot run", name)
	}
	return filepath.Abs(found)
}

// explainStart adds the cause where the system's own words mislead.
func explainStart(program string, err error) error {
	cause := ""
	interpreter, hasOne := interpreterOf(program)
	switch {
	case errors.Is(err, syscall.E2BIG):
		cause = "; the settings do not fit in its environment: cut them with " + truncateKey
	case !errors.Is(err, fs.ErrNotExist) || !hasOne:
	case strings.HasSuffix(interpreter, "\r"):
		cause = "; its #! line ends in CR: save it with the line ends of Unix"
	default:
		cause = fmt.Sprintf("; its #! line names %q", interpreter)
	}
	return fmt.Errorf("Cannot run program %q: %w%s", filepath.Base(program), err, cause) //nolint:staticcheck // Hadoop's wording.
}

func interpreterOf(program string) (interpreter string, hasOne bool) {
	line, _, _ := bytes.Cut(startOf(program), []byte("\n"))
	line, hasOne = bytes.CutPrefix(line, []byte("#!"))
	return strings.Trim(string(line), " "), hasOne
}
