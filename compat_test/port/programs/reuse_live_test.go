//go:build hadoop

package programs

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestReusedObjectsAndStatics(t *testing.T) {
	t.Parallel()
	lines := files("lines", "a b a\nc a\nb b b a\nc\n")
	reuse := program{class: "Reuse", args: "{in} {out}", inputs: lines, extras: []string{"port/programs"}}
	verifyAll(t, translate(t, porting.Sources{Paths: []string{"java/Reuse.java"}}), map[string]program{"reuse": reuse})
}
