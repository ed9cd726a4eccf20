package settings

import (
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
)

// SecretPrefix starts a key that marks another as secret. A task has these marks, since
// it can no longer see from which settings the driver took a secret.
const SecretPrefix = "howdah.secret."

// minDistinctSecret is the length from which a value that holds the text of a secret
// does not do so by chance.
const minDistinctSecret = 10

// Variable matches an innermost ${name}, as a configuration understands it.
var Variable = regexp.MustCompile(`\$\{([^}$ ]+)\}`)

// A Secret tells why a setting must not be shown.
type Secret struct {
	// Of is the setting that [IsS3Secret] and that this one would give away. It may be this one.
	Of string
	// IsCopy tells that the setting's value has the secret's text, but no ${name} ties the two.
	IsCopy bool
}

// Secrets finds the settings that would give away a secret of S3: those that hold one, those
// that it refers to by ${name}, those that refer to any of these, and those with its text.
func Secrets(c *conf.Configuration) map[string]Secret {
	found := map[string]Secret{} // It also has the names of variables that are no settings.
	texts := map[string]string{}
	for key, raw := range c.All() {
		if _, isMarked := c.GetRaw(SecretPrefix + key); isMarked {
			found[key] = Secret{Of: key}
		}
		if !IsS3Secret(key) || raw == "" {
			continue
		}
		found[key] = Secret{Of: key}
		addSources(c, found, key, key)
		// The name of an account may well be a part of a path.
		if text, _ := c.GetTrimmed(key, ""); len(text) >= minDistinctSecret && !strings.HasSuffix(key, ".access.key") {
			texts[key] = text
		}
	}
	addDependents(c, found)
	addHolders(c, found, texts)
	for name := range found {
		if _, isSetting := c.GetRaw(name); !isSetting {
			delete(found, name)
		}
	}
	return found
}

// addSources adds the variables from which a secret is put together.
func addSources(c *conf.Configuration, found map[string]Secret, name, secret string) {
	raw, _ := c.GetRaw(name)
	for _, source := range variablesIn(raw) {
		// These describe the machine, and every site file uses them.
		isPublic := strings.HasPrefix(source, "user.") || strings.HasPrefix(source, "java.")
		if _, isKnown := found[source]; !isKnown && !isPublic {
			found[source] = Secret{Of: secret}
			addSources(c, found, source, secret)
		}
	}
}

// addDependents adds the settings that refer to what has been found, by however many steps.
func addDependents(c *conf.Configuration, found map[string]Secret) {
	for before := -1; before != len(found); {
		before = len(found)
		for key, raw := range c.All() {
			for _, name := range variablesIn(raw) {
				secret, isTied := found[name]
				if !isTied && IsS3Secret(name) { // It may be a system property.
					secret, isTied = Secret{Of: name}, true
				}
				if _, isKnown := found[key]; isTied && !isKnown {
					found[key] = secret
				}
			}
		}
	}
}

// addHolders adds the settings whose values hold one of the texts.
func addHolders(c *conf.Configuration, found map[string]Secret, texts map[string]string) {
	for key, raw := range c.All() {
		if _, isKnown := found[key]; isKnown {
			continue
		}
		value, _ := c.Get(key, "") // If it cannot be expanded, only its raw text can be shown.
		for secret, text := range texts {
			if strings.Contains(raw, text) || strings.Contains(value, text) {
				found[key] = Secret{Of: secret, IsCopy: true}
			}
		}
	}
}

// variablesIn returns the names that a value refers to, without the default of ${env.X-default}.
func variablesIn(raw string) (names []string) {
	for _, match := range Variable.FindAllStringSubmatch(raw, -1) {
		name := match[1]
		if strings.HasPrefix(name, "env.") {
			name, _, _ = strings.Cut(name, "-")
			name = strings.TrimSuffix(name, ":")
		}
		names = append(names, name)
	}
	return names
}
