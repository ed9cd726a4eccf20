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
	if err != nil {
		return 0, err
	}
	jdk, err := javafmt.ParseJDK(text)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", JDKKey, err)
	}
	return jdk, nil
}
