//go:build hadoop

package faults

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
)

// The refusal of the next run advises this command.
func TestTheCommandRemovesAKilledJob(t *testing.T) {
	t.Parallel()
	howdah := filepath.Join(t.TempDir(), "howdah")
	if printed, err := exec.CommandContext(t.Context(), "go", "build", "-o", howdah, "github.com/howdah-mr/howdah/cmd/howdah").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	for _, operation := range []string{"CreateMultipartUpload", "CompleteMultipartUpload"} {
		s := newSite(t, small("A").input)
		s.foreign = append(s.foreign, s.BeginUpload(t, "out2/part-r-00001"))
		s.killAt(step{operation: operation, target: "out/part-r-00001"}, true)
		remove := exec.CommandContext(t.Context(), howdah, slices.Concat([]string{"fs"}, s.Options(), []string{"-rm", "-r", s.Path("out")})...)
		remove.Env = s3test.Environment()
		if printed, err := remove.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, printed)
		}
		s.wantNothing()
	}
}
