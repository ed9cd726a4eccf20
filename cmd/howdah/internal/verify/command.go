package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"mvdan.cc/sh/v3/shell"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
	"github.com/howdah-mr/howdah/internal/settings"
)

// The two sides, as indexes.
const (
	javaSide = iota
	goSide
	sideCount
)

var (
	sideFlags = [sideCount]string{"java", "go"}
	sideNames = [sideCount]string{"Java", "Go"}
)

// command is the words of a command line, with placeholders. No shell sees them, so a path
// stays one word whatever it holds.
type command []string

func parseCommand(line string) (command, error) {
	words, err := shell.Fields(line, nil)
	if err != nil {
		return nil, fmt.Errorf("%w; put pipes and redirections in a script", err)
	}
	if _, program := command(words).cut(); len(program) == 0 {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

var assignment = regexp.MustCompile(`^\w+=`)

// cut returns the variables that the command starts with, such as HADOOP_CLASSPATH=lib, and the rest.
func (c command) cut() (variables, program []string) {
	i := 0
	for i < len(c) && assignment.MatchString(c[i]) {
		i++
	}
	return c[:i], c[i:]
}

func (c command) has(placeholder string) bool {
	return slices.ContainsFunc(c, func(word string) bool { return strings.Contains(word, placeholder) })
}

var inputPlaceholder = regexp.MustCompile(`\{in\d*\}`)

// checkInputs makes sure that the command gets each input, since a sample of one that it
// does not read would prove nothing.
func (c command) checkInputs(count int) error {
	for i := range count {
		if name := inputName(i, count); !c.has(name) {
			return fmt.Errorf("it has no %s, which stands for an input", name)
		}
	}
	for _, word := range c.fill(make([]string, count), "") {
		if unknown := inputPlaceholder.FindString(word); unknown != "" {
			return fmt.Errorf("no IN is given for %s", unknown)
		}
	}
	return nil
}

func inputName(i, count int) string {
	if count == 1 {
		return "{in}"
	}
	return fmt.Sprintf("{in%d}", i+1)
}

func (c command) fill(inputs []string, output string) command {
	pairs := []string{"{out}", output}
	for i, input := range inputs {
		pairs = append(pairs, inputName(i, len(inputs)), input)
	}
	replacer := strings.NewReplacer(pairs...)
	filled := make(command, len(c))
	for i, word := range c {
		filled[i] = replacer.Replace(word)
	}
	return filled
}

// run returns how the command failed, or "" if it did not. None of its processes outlives the call.
func (c command) run(ctx context.Context, timeout time.Duration, stdout, stderr *os.File) (failure string, err error) {
	variables, program := c.cut()
	cmd := exec.Command(program[0], program[1:]...)
	cmd.Env = slices.Concat(os.Environ(), []string{settings.LogCountersVariable + "=1"}, variables)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	tree, err := process.Start(cmd)
	if err != nil {
		return "", err
	}
	defer tree.Kill()

	ended := make(chan process.Exit, 1)
	go func() { ended <- tree.Wait() }()
	var expired <-chan time.Time
	if timeout > 0 {
		expired = time.After(timeout)
	}
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case <-expired:
		return fmt.Sprintf("it was stopped after %v", timeout), nil
	case exit := <-ended:
		if exit.Code != 0 {
			return fmt.Sprintf("it exited with %d", exit.Code), nil
		}
		return "", nil
	}
}
