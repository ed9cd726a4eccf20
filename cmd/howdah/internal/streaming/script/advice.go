package script

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
)

// advice returns lines for the error of a script, with the usual mistakes that it may have come from.
func (s *Script) advice() (lines string) {
	if s.child == nil {
		return ""
	}
	for _, line := range []string{s.child.firstLineAdvice, shellAdvice(s.command), s.child.dir.Advice(s.log.lastLines())} {
		if line != "" {
			lines += "\nnote: " + line
		}
	}
	return lines
}

func shellAdvice(command string) string {
	for _, word := range SplitCommand(command) {
		if slices.Contains([]string{"|", "||", "&&", ";", "<", ">", ">>", "2>", "2>&1"}, word) {
			return fmt.Sprintf(`a command is not given to a shell, so %s is a plain argument: write "sh -c '...'"`, word)
		}
	}
	return ""
}

// firstLineAdvice tells of a program that is text, and that the system leaves to sh.
func firstLineAdvice(program string) string {
	start := startOf(program)
	switch {
	case bytes.HasPrefix(start, []byte("\ufeff")):
		return "the script starts with a byte order mark, so it was run by sh: save it without one"
	case bytes.HasPrefix(start, []byte("#!")), bytes.IndexByte(start, 0) >= 0, len(start) == 0:
		return ""
	}
	return "the script does not start with a #! line, so it was run by sh"
}

// startOf returns the first bytes of a file, or none if it cannot be read.
func startOf(program string) []byte {
	file, err := os.Open(program)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // It was only read.
	start, _ := io.ReadAll(io.LimitReader(file, 512))
	return start
}
