package module

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
)

var howdahModule = regexp.MustCompile(`(?m)^module ` + regexp.QuoteMeta(gocode.Module) + `\s*$`)

// FindClone returns the directory of Howdah's source. That is the named one, or
// else the one that this program was built from, or else the one around the
// current directory.
func FindClone(named string) (string, error) {
	if named != "" {
		if !isClone(named) {
			return "", fmt.Errorf("%s is no clone of Howdah: it has no go.mod for %s", named, gocode.Module)
		}
		return filepath.Abs(named)
	}
	_, thisFile, _, _ := runtime.Caller(0) // It is not absolute after go build -trimpath.
	current, _ := os.Getwd()
	for _, dir := range []string{thisFile, current} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if isClone(dir) {
				return dir, nil
			}
		}
	}
	return "", errors.New("cannot find the clone of Howdah: name it with -howdah")
}

func isClone(dir string) bool {
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && howdahModule.Match(text)
}
