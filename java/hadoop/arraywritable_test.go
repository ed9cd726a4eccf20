package hadoop_test

import (
	"errors"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/hadoop"
)

func TestAStoreIntoACopyIsRefused(t *testing.T) {
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("got %v", err)
		}
	}()
	hadoop.NewArrayWritable(nil, hadoop.ElementsOf([]*writable.Text{{}})).GetToChange()
}
