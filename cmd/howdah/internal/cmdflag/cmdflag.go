// Package cmdflag makes the commands parse their own options alike.
package cmdflag

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"regexp"

	"github.com/howdah-mr/howdah/conf"
)

// NewSet returns a set that prints nothing, as each command writes its own usage.
func NewSet() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// DefaultSeparator returns what ends the key of a line unless -separator says
// otherwise: that which a job with these settings would have written.
func DefaultSeparator(c *conf.Configuration) (string, error) {
	separator, err := c.Get("mapreduce.output.textoutputformat.separator", "")
	return cmp.Or(separator, "\t"), err
}

// misplacedGeneric matches what package flag says of one of Hadoop's generic options.
var misplacedGeneric = regexp.MustCompile(`^flag provided but not defined: (-D|-(?:conf|fs|files|archives)$)`)

// Parse is flags.Parse, and tells where a generic option belongs if it meets one.
func Parse(flags *flag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if err == nil {
		return nil
	}
	if match := misplacedGeneric.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("cannot use %s here: generic options go first, before the command's own", match[1])
	}
	return err
}
