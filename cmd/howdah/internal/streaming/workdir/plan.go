// Package workdir gives each script its working directory.
//
// On YARN that is the container's. A local job has one of two forms, and each is one of Hadoop's:
//
//	isolated   As on a cluster, each script has a new directory with only what the job ships.
//	           Tasks run side by side, and may not change what they share.
//	in place   As in Hadoop's local runner, scripts work in the current directory, so tasks
//	           run one at a time. This is for a job that names a file there which it does not ship.
//
// The choice is a guess from the job's text, but a wrong one does not mix the work of two tasks:
// it costs either speed, or a file that a cluster would not have either.
package workdir

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/settings"
)

const inPlaceKey = "howdah.streaming.in.place"

// Plan chooses the form of a job. It takes the words of each command, and the values of -cmdenv.
func Plan(ctx context.Context, c *conf.Configuration, commands [][]string, variables []string) {
	c.Unset(inPlaceKey)
	r := settings.Reader{Conf: c}
	if len(commands) == 0 || !strings.EqualFold(r.Trimmed(settings.FrameworkKey, "local"), "local") {
		return
	}
	entries, err := cache.Entries(ctx, c)
	if err != nil {
		return // The job will be refused for it.
	}
	if runtime.GOOS != "windows" { // There, all scripts share a directory.
		name := unshipped(entries, commands, variables)
		if name == "" {
			return
		}
		slog.Warn("the job names a file that it does not ship, so its tasks run one at a time in the current directory, "+
			"where they can change your files: to use all cores, ship all that it needs with -file", "name", name)
	}
	c.SetBoolean(inPlaceKey, true)
	for _, phase := range []string{"map", "reduce"} {
		c.SetInt("mapreduce.local."+phase+".tasks.maximum", 1)
		// A second attempt would find the files of the first.
		c.SetIfUnset("mapreduce."+phase+".maxattempts", "1")
	}
}

// unshipped returns a name of the current directory that the job uses and does not ship, or "".
func unshipped(entries []cache.Entry, commands [][]string, variables []string) string {
	s := newSearch(entries)
	for _, entry := range entries {
		s.inScript(localSource(entry))
	}
	for _, words := range commands {
		s.inCommand(words)
	}
	for _, variable := range variables {
		_, value, _ := strings.Cut(variable, "=")
		s.inArgument(value)
	}
	return s.found
}

// localSource returns the file of this machine that an entry is a copy of, or "".
func localSource(entry cache.Entry) string {
	if entry.Archive || entry.Path.Scheme() != "file" {
		return ""
	}
	return filepath.FromSlash(entry.Path.Path())
}

// checkIsSource lets a file of the current directory stand for an entry only if that is its copy.
func checkIsSource(entry cache.Entry) error {
	here, hereErr := os.Stat(entry.Name)
	source, sourceErr := os.Stat(localSource(entry))
	if hereErr == nil && sourceErr == nil && os.SameFile(here, source) {
		return nil
	}
	return fmt.Errorf("the job ships %s as %q, but runs in the current directory, where that name is taken: "+
		"ship all that the job needs, or choose another name with #NAME", entry.Path, entry.Name)
}
