package javac

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// ClassPath splits a class path, and replaces each "DIR/*" with the jars there.
// It also returns the entries that do not exist, which Java ignores.
func ClassPath(list string) (entries, absent []string) {
	for _, entry := range filepath.SplitList(list) {
		dir, last := filepath.Split(entry)
		if last != "*" {
			if _, err := os.Stat(entry); err == nil {
				entries = append(entries, entry)
			} else if entry != "" {
				absent = append(absent, entry)
			}
			continue
		}
		files, err := os.ReadDir(filepath.Clean(dir))
		if err != nil {
			absent = append(absent, entry)
		}
		for _, file := range files {
			if strings.EqualFold(filepath.Ext(file.Name()), ".jar") {
				entries = append(entries, filepath.Join(dir, file.Name()))
			}
		}
	}
	return entries, slices.Compact(absent)
}

// HadoopClassPath returns what "hadoop classpath" prints.
func HadoopClassPath(ctx context.Context) (string, error) {
	cmd := exec.CommandContext(ctx, "hadoop", "classpath")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("there is no hadoop on the PATH to tell where its jars are: name them with -classpath")
	}
	if err != nil {
		return "", fmt.Errorf("hadoop classpath: %w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	// Site scripts may print lines of their own first.
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	return lines[len(lines)-1], nil
}
