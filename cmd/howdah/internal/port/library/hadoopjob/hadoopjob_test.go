package hadoopjob_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopjob"
)

func TestTemplatesParse(t *testing.T) {
	if _, err := library.NewTable(hadoopjob.Part()); err != nil {
		t.Error(err)
	}
}
