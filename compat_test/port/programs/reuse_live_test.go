//go:build hadoop

package programs

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestReusedObjectsAndStatics(t *testing.T) {
	t.Parallel()
	lines := files("lines", "a b a\nc a\nb b b a\nc\n")
	programs := map[string]program{}
	var sources porting.Sources
	for _, class := range []string{"Reuse", "OldReuse"} {
		programs[class] = program{class: class, args: "{in} {out}", inputs: lines, extras: []string{"port/programs"}}
		sources.Paths = append(sources.Paths, "java/"+class+".java")
	}
	verifyAll(t, translate(t, sources), programs)
}
