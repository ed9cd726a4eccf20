package display

import (
	"flag"
	"fmt"
	"regexp"
)

// misplacedGeneric matches what package flag says of one of Hadoop's generic options.
var misplacedGeneric = regexp.MustCompile(`^flag provided but not defined: (-D|-(?:conf|fs|files|archives)$)`)

// ParseFlags is flags.Parse, and tells where a generic option belongs if it meets one.
func ParseFlags(flags *flag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if err == nil {
		return nil
	}
	if match := misplacedGeneric.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("cannot use %s here: generic options go first, before the command's own", match[1])
	}
	return err
}
