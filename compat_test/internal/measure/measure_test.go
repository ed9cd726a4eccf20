//go:build linux

package measure

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestChildDoesNotInheritAnOldPeak(t *testing.T) {
	const mib = 128
	// The race detector would keep its shadow of memory from the heap.
	memory, err := syscall.Mmap(-1, 0, mib<<20, syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
	if err != nil {
		t.Fatal(err)
	}
	if err := syscall.Munmap(memory); err != nil {
		t.Fatal(err)
	}
	used, err := Run(exec.Command("true"))
	if err != nil || used.ResidentMiB <= 0 || used.ResidentMiB >= mib {
		t.Errorf("true took %+v, %v", used, err)
	}
}

func TestErrorHoldsTheOutput(t *testing.T) {
	_, err := Run(exec.Command("sh", "-c", "echo out; echo err >&2; exit 3"))
	if err == nil || !strings.HasSuffix(err.Error(), "exit status 3\nout\nerr\n") {
		t.Errorf("got %v", err)
	}
}

func TestMedianIsOfEachFigure(t *testing.T) {
	runs := []Usage{{9, 1, 20}, {1, 2, 30}, {2, 9, 10}}
	if got, want := Median(runs), (Usage{2, 2, 20}); got != want {
		t.Errorf("of three: got %v, want %v", got, want)
	}
	if got, want := Median(runs[:2]), (Usage{5, 1.5, 25}); got != want {
		t.Errorf("of two: got %v, want %v", got, want)
	}
}
