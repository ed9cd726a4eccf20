package port

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// parts returns the rows of all the libraries that can be translated.
func parts() []library.Part {
	return []library.Part{}
}
