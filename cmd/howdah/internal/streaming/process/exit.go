package process

import (
	"fmt"
	"os"
)

// Exit tells how a program has ended.
type Exit struct {
	Code   int       // as Java reports it, which for a signal is 128 more than its number
	Signal os.Signal // nil unless one has ended it
}

func (e Exit) String() string {
	if e.Signal != nil {
		return fmt.Sprintf("code %d (%v)", e.Code, e.Signal)
	}
	return fmt.Sprint("code ", e.Code)
}
