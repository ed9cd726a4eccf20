package settings

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// JDKKey names the release of Java, such as 17, as which floats and doubles are printed.
const JDKKey = javafmt.JDKKey

// JDK returns the release that [JDKKey] names, or 0, which stands for the newest.
func JDK(c *conf.Configuration) (javafmt.JDK, error) {
	text, err := c.GetTrimmed(JDKKey, "")
	if text == "" || err != nil {
		return 0, err
	}
	release, err := c.GetInt(JDKKey, 0)
	if err != nil || javafmt.JDK(release) < javafmt.OldestJDK {
		return 0, fmt.Errorf("%s is %q, but must be a release of Java from %d on, such as 8, 11 or 17", JDKKey, text, javafmt.OldestJDK)
	}
	return javafmt.JDK(release), nil
}
