package porting

import (
	"context"
	"path/filepath"
)

// Port builds the howdah command, the translation and its commands, all within dir.
func (s Sources) Port(ctx context.Context, dir string) (Module, error) {
	howdah, err := BuildHowdah(ctx, dir)
	if err != nil {
		return Module{}, err
	}
	module, err := s.Translate(ctx, howdah, filepath.Join(dir, "module"))
	if err != nil {
		return module, err
	}
	return module, module.Build(ctx)
}
