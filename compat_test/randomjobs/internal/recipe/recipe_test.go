package recipe

import (
	"reflect"
	"testing"
)

// A seed that is printed must bring back the same job.
func TestASeedAlwaysGivesTheSameJob(t *testing.T) {
	for seed := range uint64(30) {
		job := Draw(seed)
		if !reflect.DeepEqual(job, Draw(seed)) {
			t.Errorf("seed %d gives two jobs", seed)
		}
		if job.String() == Draw(seed+1).String() {
			t.Errorf("seeds %d and %d give one job", seed, seed+1)
		}
	}
}
