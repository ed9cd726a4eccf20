package hadoop_test

import (
	"errors"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

func TestAMapRefusesTheOrderOfATree(t *testing.T) {
	var m writable.Map
	for i := range 12 {
		m.Put(new(writable.Int(i*1024)), new(writable.Int(i)))
	}
	if got := m.Get(new(writable.Int(2048))); *got.(*writable.Int) != 2 {
		t.Errorf("got %v, want 2", got)
	}
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("printing gives %v", err)
		}
	}()
	_ = m.String()
}
