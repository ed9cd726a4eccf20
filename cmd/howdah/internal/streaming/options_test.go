package streaming

import (
	"errors"
	"strings"
	"testing"
)

func FuzzParseOptions(f *testing.F) {
	f.Add(`-input a b --mapper "cat" -lazyOutput -output -x`)
	f.Add(`-mapper -D " -reducer`)
	f.Fuzz(func(t *testing.T, line string) {
		o, err := parseOptions(strings.Split(line, " "))
		if err != nil && !errors.Is(err, errUsage) {
			t.Errorf("%v is no error of usage", err)
		}
		for name, values := range o {
			if (arities[name] == none) != (len(values) == 0) {
				t.Errorf("-%s has the values %q", name, values)
			}
		}
	})
}
