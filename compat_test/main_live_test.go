//go:build hadoop

package compat

import (
	"errors"
	"log"
	"os"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

func TestMain(m *testing.M) {
	if code, isTask := tool.RunTask(os.Args[1:]); isTask {
		os.Exit(code)
	}
	code := m.Run()
	if err := errors.Join(cluster.StopShared(), yarnRemovePrograms()); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}
