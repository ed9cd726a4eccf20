//go:build hadoop

package compat

import (
	"log"
	"os"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
)

func TestMain(m *testing.M) {
	code := m.Run()
	if err := cluster.StopShared(); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}
