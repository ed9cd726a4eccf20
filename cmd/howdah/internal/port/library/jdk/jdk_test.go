package jdk_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/jdk"
)

func TestTemplatesParse(t *testing.T) {
	if _, err := library.NewTable(jdk.Part()); err != nil {
		t.Error(err)
	}
}
