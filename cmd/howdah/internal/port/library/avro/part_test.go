package avro_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/avro"
)

func TestTemplatesParse(t *testing.T) {
	if _, err := library.NewTable(avro.Part()); err != nil {
		t.Error(err)
	}
}
