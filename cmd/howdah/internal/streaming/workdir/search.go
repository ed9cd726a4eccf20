package workdir

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/cache"
)

// maxScript is the size of the largest file that is searched as a script.
const maxScript = 1 << 20

var (
	pathPattern   = regexp.MustCompile(`[\pL\pM\pN_./*+-]+`)
	quotedPattern = regexp.MustCompile(`"[^"'\n]+"|'[^"'\n]+'`)
	// importPattern finds the modules of Python's "import a, b" and "from a import b", and that of "No module named 'a'".
	importPattern = regexp.MustCompile(`\b(?:import|from|named)[ \t]+'?(\w+(?:[ \t]*,[ \t]*\w+)*)`)

	scriptEndings = []string{".py", ".sh", ".awk", ".pl", ".pm", ".rb", ".js", ".php", ".R", ".r", ".sed"}
)

// search looks through texts for the name of something in the current directory that is not shipped.
type search struct {
	shipped map[string]bool
	found   string // the first such name
}

func newSearch(entries []cache.Entry) *search {
	s := &search{shipped: map[string]bool{}}
	for _, entry := range entries {
		s.shipped[firstPart(entry.Name)] = true
	}
	return s
}

func (s *search) inCommand(words []string) {
	s.tryPath(words[0], false) // The program "sort" is neither a directory nor a module of that name.
	for _, word := range words {
		if filepath.IsAbs(word) {
			s.inScript(word)
		}
	}
	for i, word := range words[1:] {
		s.inArgument(word)
		if words[i] == "-m" {
			s.tryModule(word)
		}
	}
}

// inArgument takes a path, or the text of a script, as after "sh -c".
func (s *search) inArgument(word string) {
	s.tryPath(word, true)
	for _, path := range pathPattern.FindAllString(word, -1) {
		s.tryPath(path, path != "in") // That is a keyword, and also the usual name of the input.
	}
	s.inText(word)
}

// inScript passes over a file that is no script, or that cannot be read.
func (s *search) inScript(file string) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > maxScript {
		return
	}
	text, _ := os.ReadFile(file)
	if bytes.HasPrefix(text, []byte("#!")) || slices.Contains(scriptEndings, filepath.Ext(file)) {
		s.inText(string(text))
	}
}

// inText does not take a bare word for a directory, since so many are called "data" or "test".
func (s *search) inText(text string) {
	for _, path := range pathPattern.FindAllString(text, -1) {
		s.tryPath(path, false)
	}
	for _, quoted := range quotedPattern.FindAllString(text, -1) {
		s.tryPath(quoted[1:len(quoted)-1], true)
	}
	for _, match := range importPattern.FindAllStringSubmatch(text, -1) {
		for module := range strings.SplitSeq(match[1], ",") {
			s.tryModule(strings.TrimSpace(module))
		}
	}
}

func (s *search) tryModule(module string) {
	name, _, _ := strings.Cut(module, ".")
	s.try(name+".py", false)
	s.try(name, true)
}

func (s *search) tryPath(path string, mayBeDir bool) {
	switch first := firstPart(path); {
	case strings.Trim(path, "./") == "":
	case first == "..":
		s.try(filepath.Clean(path), true)
	case filepath.IsAbs(path) || first == "PWD":
		// It may be the end of a path that starts with the script's own directory.
		if _, err := os.Stat(path); err != nil {
			s.try(filepath.Base(path), false)
		}
	case strings.Contains(first, "*") && len(filepath.Ext(first)) > 1 && !strings.HasSuffix(first, "*"):
		matches, _ := filepath.Glob(first)
		for _, match := range matches {
			s.try(match, false)
		}
	default:
		s.try(first, mayBeDir || strings.Contains(path, "/"))
	}
}

func (s *search) try(name string, mayBeDir bool) {
	if s.found != "" || s.shipped[name] || name == "." {
		return
	}
	if info, err := os.Stat(name); err == nil && (mayBeDir || !info.IsDir()) {
		s.found = name
	}
}

func firstPart(path string) string {
	first, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(path)), "/")
	return first
}
