package yarn

import (
	"archive/zip"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
)

// Side is a half of a job. The zero Side is neither.
type Side string

// The sides, as Hadoop's keys spell them.
const (
	MapSide    Side = "map"
	ReduceSide Side = "reduce"
)

var sides = []Side{MapSide, ReduceSide}

func (s Side) key(suffix string) string { return "mapreduce." + string(s) + "." + suffix }

// Role is "mapper" or "reducer".
func (s Side) Role() string {
	if s == MapSide {
		return "mapper"
	}
	return "reducer"
}

// ClassKey names the side's class in the new API.
func (s Side) ClassKey() string { return "mapreduce.job." + string(s) + ".class" }

// OldClassKey names the side's class in the old API.
func (s Side) OldClassKey() string { return "mapred." + s.Role() + ".class" }

// NewAPIKey tells Hadoop which of the two to read.
func (s Side) NewAPIKey() string { return "mapred." + s.Role() + ".new-api" }

// InJava tells whether c runs the job on YARN, and names a Java class for the side.
func (s Side) InJava(c *conf.Configuration) bool {
	r := task.SettingsReader{Conf: c} // Submission reports its errors.
	return r.Trimmed(FrameworkKey, "") == "yarn" && r.String(s.ClassKey(), "")+r.String(s.OldClassKey(), "") != ""
}

func readJavaSide(r *task.SettingsReader) Side {
	switch maps, reduces := MapSide.InJava(r.Conf), ReduceSide.InJava(r.Conf); {
	case maps && reduces:
		r.Fail(errors.New("the settings name both a Java mapper and a Java reducer, so no Go would run: submit such a job with hadoop jar"))
	case maps:
		return MapSide
	case reduces:
		return ReduceSide
	}
	return ""
}

// JarKey names the local jar that has a Java side's classes.
const JarKey = "mapreduce.job.jar"

// readJar returns "" if none is named, as the classes may be Hadoop's own.
func readJar(r *task.SettingsReader) string {
	path := r.Trimmed(JarKey, "")
	if path == "" {
		return ""
	}
	jar, err := zip.OpenReader(path)
	if err != nil {
		r.Fail(fmt.Errorf("%s is %s, but must be a jar on this machine: %w", JarKey, path, err))
		return ""
	}
	r.Fail(jar.Close())
	return path
}
