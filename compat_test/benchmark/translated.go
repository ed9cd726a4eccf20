//go:build linux

package main

import (
	"context"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

// translated is the Java originals of the plain ports, as howdah port writes them in Go.
var translated = contender{
	name: "Translated", needs: "a JDK and Maven", sameParts: true,
	runs: func(b benchmark) bool { return !b.isExample() },
	find: func(ctx context.Context, dir string) (program, error) {
		sources, err := porting.TableTwins()
		if err != nil {
			return program{}, err
		}
		// The contender howdah has built the command.
		module, err := sources.Translate(ctx, filepath.Join(dir, "howdah"), filepath.Join(dir, "translated"))
		if err != nil {
			return program{}, err
		}
		return program{"with " + runtime.Version(), func(ctx context.Context, j job) (*exec.Cmd, error) {
			class := "Twins"
			if j.group == tables {
				class = salesJobs
			}
			args := slices.Concat(j.genericOptions(), []string{j.job, j.in, j.out})
			return exec.CommandContext(ctx, module.Command(class), args...), nil
		}}, module.Build(ctx)
	},
}
