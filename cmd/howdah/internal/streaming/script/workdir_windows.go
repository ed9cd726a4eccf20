package script

import "os"

// workDir is the working directory of a script. On Windows, links need a privilege, so the
// scripts of a job share the directory that has its files.
type workDir struct{ path string }

func newWorkDir(cacheDir string, _ []string) (workDir, error) {
	if cacheDir != "" {
		return workDir{cacheDir}, nil
	}
	current, err := os.Getwd()
	return workDir{current}, err
}

func (workDir) remove() {}
