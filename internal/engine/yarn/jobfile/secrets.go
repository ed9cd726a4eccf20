package jobfile

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

// Web pages show job.xml, and the history server keeps it. So a secret setting travels in the
// job's token file instead, with its name as the alias, and job.xml has only a mark for it.

// SecretSource looks up an alias in a container's token file.
type SecretSource func(alias string) (secret []byte, found bool)

// Withhold takes a setting out of c, and puts its value among the secrets of a token file.
func Withhold(c *conf.Configuration, key, value string, secrets map[string][]byte) {
	secrets[key] = []byte(value)
	c.Unset(key)
	c.SetBoolean(settings.SecretPrefix+key, true)
}

// RestoreSecrets undoes [Withhold] in a task. The job's secrets win over those of the node.
func RestoreSecrets(c *conf.Configuration, source SecretSource) error {
	for mark := range c.All() {
		key, isMark := strings.CutPrefix(mark, settings.SecretPrefix)
		if !isMark {
			continue
		}
		secret, found := source(key)
		if !found {
			return fmt.Errorf("the container's credentials lack the job's setting %s", key)
		}
		c.Set(key, string(secret))
	}
	return nil
}
