package exceptions_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/exceptions"
)

func TestRowsAreWellFormed(t *testing.T) {
	if _, err := library.NewTable(exceptions.Part()); err != nil {
		t.Error(err)
	}
}
