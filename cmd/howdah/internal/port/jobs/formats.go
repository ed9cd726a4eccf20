package jobs

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"

// registerFormat returns the statement that registers an input or output format, or "" if c is none.
// The maker is Go of the type func() *T.
func (j *Jobs) registerFormat(_ *tree.Class, _ string) string { return "" }
