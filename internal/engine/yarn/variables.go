package yarn

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

// dottedVariable matches a ${name} that bash cannot take for a variable of its own, such as
// ${hdp.version}. A container whose script has one stops with "bad substitution".
var dottedVariable = regexp.MustCompile(`(?:^|[^\\])(\$\{\w+\.[^}$ ]*\})`)

// maxReferences is the most that a configuration expands in one value.
const maxReferences = 20

// fillInProperties replaces, in every setting, the references to the client's system
// properties. The master and the tasks do not have the client's HADOOP_OPTS, and must
// still read each setting as the client did.
func fillInProperties(c *conf.Configuration) {
	for key, raw := range c.All() {
		text := raw
		for range maxReferences {
			reference, value, found := firstProperty(text)
			if !found {
				break
			}
			text = strings.Replace(text, reference, value, 1)
		}
		if text != raw {
			c.Set(key, text)
		}
	}
}

// firstProperty finds the first ${name} in text that the client's options define.
func firstProperty(text string) (reference, value string, found bool) {
	for _, match := range settings.Variable.FindAllStringSubmatch(text, -1) {
		reference, name := match[0], match[1]
		// Each JVM has its own user, home and temporary directory, and the client's
		// would be wrong on a node.
		if strings.HasPrefix(name, "java.") || strings.HasPrefix(name, "user.") {
			continue
		}
		// Hadoop leaves a property that refers to itself as it is.
		if value, defined := sysprop.Lookup(name); defined && !strings.Contains(value, reference) {
			return reference, value, true
		}
	}
	return "", "", false
}

// unresolvedError blames a setting for a variable that has no value.
func unresolvedError(key, variable string) error {
	name := strings.Trim(variable, "${}")
	return fmt.Errorf("%s uses %s, which has no value: add -D%s=VALUE to HADOOP_OPTS, or set it in a site file", key, variable, name)
}

// checkShellText refuses the settings that become part of a container's script, if bash
// would stop at them. Each key also stands for the settings named key.NAME.
func checkShellText(r *settings.Reader, keys ...string) {
	for name := range r.Conf.All() {
		covers := func(key string) bool { return name == key || strings.HasPrefix(name, key+".") }
		if !slices.ContainsFunc(keys, covers) {
			continue
		}
		if found := dottedVariable.FindStringSubmatch(r.String(name, "")); found != nil {
			r.Fail(unresolvedError(name, found[1]))
		}
	}
}

// blameVariable explains the text with which bash has stopped at a ${name}. It returns
// nil unless a setting of c has that variable.
func blameVariable(c *conf.Configuration, diagnostics string) error {
	if !strings.Contains(diagnostics, "bad substitution") {
		return nil
	}
	for key := range c.All() {
		value, _ := c.Get(key, "") // A setting that cannot be read is in no script.
		if found := dottedVariable.FindStringSubmatch(value); found != nil && strings.Contains(diagnostics, found[1]) {
			return unresolvedError(key, found[1])
		}
	}
	return nil
}
