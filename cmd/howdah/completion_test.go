package main

import (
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
		"unknown -z":        "",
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
