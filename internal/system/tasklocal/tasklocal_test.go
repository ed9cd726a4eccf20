package tasklocal

import (
	"sync"
	"testing"
)

func TestATaskAndItsGoroutinesHaveOneCopy(t *testing.T) {
	var shared Owner
	clone := func() *int { return new(int) }
	var tasks sync.WaitGroup
	for range 4 {
		tasks.Go(func() {
			end := Start(t.Context(), "the same name")
			if made := Here(); !made.IsHere() || !made.IsTask() || shared.IsHere() || Copy[int](&shared, nil) != nil {
				t.Error("a new task owns what it makes, and nothing else")
			}
			*Copy(&shared, clone)++
			var helper sync.WaitGroup
			helper.Go(func() { *Copy(&shared, clone)++ })
			helper.Wait()
			if got := *Copy(&shared, clone); got != 2 {
				t.Errorf("counted %d", got)
			}
			end()
			if Copy(&shared, clone) != nil {
				t.Error("the copy outlives its task")
			}
		})
	}
	tasks.Wait()
	if !shared.IsHere() || Copy(&shared, clone) != nil {
		t.Error("the process has a copy")
	}
}
