package main

import (
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"d":                 "diff doctor",
		"example tera":      "teragen terasort teravalidate",
		"example sort -c":   "-conf",
		"example sort ":     "",
		"diff -json -t":     "-tolerance -tmp",
		"partition -n 3 -s": "-separator",
		"completion ":       "bash fish zsh",
		"diff -v":           "-value",
		"fs -m":             "-mkdir -mv",
		"fs -D a=b -rm -s":  "-skipTrash -safely",
		"fs -ls ":           "",
		"streaming -num":    "-numReduceTasks",
		"version -":         "",
		"unknown -":         "",
	} {
		got := howdah(t, "", nil, strings.Split("completion -- "+line, " ")...)
		if strings.Join(strings.Fields(got.stdout), " ") != want || got.code != 0 {
			t.Errorf("%q gives %+v, want %q", line, got, want)
		}
	}
	if got := howdah(t, "", nil, "completion", "csh"); got.code != 2 {
		t.Errorf("an unknown shell gives %+v", got)
	}
}

func TestVersion(t *testing.T) {
	if got := howdah(t, "", nil, "version"); got.code != 0 || !strings.HasPrefix(got.stdout, "howdah ") || !strings.Contains(got.stdout, runtime.Version()) {
		t.Errorf("got %+v", got)
	}
}

// Completion reads the usage, so this holds the usage, the parser and the manual together.
func TestEachOptionExistsAndIsDocumented(t *testing.T) {
	page := func(name string) string {
		text, err := os.ReadFile("../../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	unknownOption := regexp.MustCompile("not defined|unknown option")
	for _, c := range commands() {
		_, section, _ := strings.Cut(page("commands"), "\n## howdah "+c.name+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		misuse := 2
		switch c.name {
		case "streaming": // It has the exit codes of Hadoop's jar.
			section, misuse = page(c.name), 1
		case "port", "verify":
			section = page(c.name)
		}
		for _, match := range optionInUsage.FindAllStringSubmatch(c.usage, -1) {
			if !regexp.MustCompile("`" + match[1] + "[ `]").MatchString(section) {
				t.Errorf("the manual lacks %s %s", c.name, match[1])
			}
			if got := howdah(t, "", nil, c.name, match[1]); got.code != misuse || unknownOption.MatchString(got.stderr) {
				t.Errorf("%s %s alone gives %+v", c.name, match[1], got)
			}
		}
	}
}
