package workdir

import "os"

// prepare has all scripts share the directory that has the job's files, since links need a privilege.
func (d *Dir) prepare(cacheDir string, _ bool) error {
	if d.Scratch = os.TempDir(); cacheDir != "" {
		d.Path = cacheDir
	}
	return nil
}
