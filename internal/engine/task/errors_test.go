package task

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/java"
)

func TestARegularExpressionPastItsLimitIsNotTriedAgain(t *testing.T) {
	err := Protect(func() error {
		java.Matches(strings.Repeat("a", 2<<20), java.MustCompile(`((((((((a|bc))))))))*`))
		return nil
	})
	if !IsPermanent(err) || !strings.Contains(err.Error(), "MiB for backtracking") {
		t.Errorf("the error is %v", err)
	}
}
