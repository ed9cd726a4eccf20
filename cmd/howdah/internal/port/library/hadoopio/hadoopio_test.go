package hadoopio_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopio"
)

func TestTemplatesParse(t *testing.T) {
	if _, err := library.NewTable(hadoopio.Part()); err != nil {
		t.Error(err)
	}
}
