//go:build hadoop

package programs

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestAvrosObjects(t *testing.T) {
	t.Parallel()
	sources := porting.Sources{Paths: []string{"../../sales/java/GenericJobs.java"}, Extras: []string{"sales"}}
	programs := map[string]program{}
	for _, way := range []string{"reflect", "generic", "parquet", "old"} {
		programs[way] = program{class: "GenericJobs", args: way + " {out}", extras: sources.Extras}
	}
	verifyAll(t, translate(t, sources), programs)
}
