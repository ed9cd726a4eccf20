package conf

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/thrown"
)

// maxSubstitutions is the count at which Hadoop gives up, whether the
// references are nested or side by side.
const maxSubstitutions = 20

//nolint:staticcheck // Hadoop's wording, which people search for.
var errSubstitutionDepth = thrown.As("IllegalStateException",
	fmt.Errorf("Variable substitution depth too large: %d references or a cycle", maxSubstitutions))

// reference matches an innermost ${name}.
var reference = regexp.MustCompile(`\$\{[^}$ ]+\}`)

// expand replaces the references in the setting of name, from left to right,
// and stops at the first unknown one. The caller holds the read lock.
func (c *Configuration) expand(name string, s setting) (string, error) {
	text := s.value
	for range maxSubstitutions {
		ref := reference.FindString(text)
		if ref == "" {
			return text, nil
		}
		value, ok := c.variable(ref[len("${") : len(ref)-len("}")])
		if !ok {
			return text, nil
		}
		if strings.Contains(value, ref) {
			return s.value, nil // At a self reference Hadoop undoes all it has expanded.
		}
		text = strings.Replace(text, ref, value, 1)
	}
	return "", &ValueError{Name: name, Value: s.value, Source: s.source, Err: errSubstitutionDepth}
}

// variable returns what ${name} stands for.
func (c *Configuration) variable(name string) (string, bool) {
	if value, ok := environmentVariable(name); ok {
		return value, true
	}
	if value, ok := systemProperty(name); ok {
		return value, true
	}
	if s, ok := c.settings.get(currentName(name)); ok {
		return s.value, true
	}
	// Site files build paths on this entry of core-default.xml without setting it.
	if name == "hadoop.tmp.dir" {
		return "/tmp/hadoop-${user.name}", true
	}
	return "", false
}

// environmentVariable resolves env.X, env.X-default (if X is unset) and
// env.X:-default (if X is unset or empty).
func environmentVariable(name string) (string, bool) {
	name, ok := strings.CutPrefix(name, "env.")
	if !ok {
		return "", false
	}
	name, def, hasDefault := strings.Cut(name, "-")
	if !hasDefault {
		return os.LookupEnv(name)
	}
	name, alsoIfEmpty := strings.CutSuffix(name, ":")
	value, ok := os.LookupEnv(name)
	if !ok || alsoIfEmpty && value == "" {
		return def, true
	}
	return value, true
}
