//go:build linux

package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOnlyTheRightOutputPasses(t *testing.T) {
	var input lineScanner
	if _, err := io.Copy(&input, iotest.OneByteReader(strings.NewReader("c\t1\nb\t2\na\t3\n"))); err != nil {
		t.Fatal(err)
	}
	for parts, want := range map[[2]string]string{
		{"a\t3\nc\t1\n", "b\t2\n"}: "",
		{"c\t1\na\t3\n", "b\t2\n"}: "follows",
		{"a\t3\n", "b\t2\nc\t1\n"}: "belongs in part 0",
		{"a\t3\n", "b\t2\n"}:       "lines:2",
		{"a\t3\nc\t1\n", "b\t4\n"}: "checksum",
	} {
		dir := t.TempDir()
		for name, data := range map[string]string{"part-r-00000": parts[0], "part-r-00001": parts[1], "_SUCCESS": ""} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if err := checkOutput(dir, 2, input.digest); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", parts, err, want)
		}
	}
}
