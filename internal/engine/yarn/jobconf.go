package yarn

import (
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/settings"
)

// guardClass is the mapper or reducer of a Go side, for a JVM that starts where
// the executable should have. No such class exists, so that JVM fails. It would
// otherwise run the identity, and the job would succeed with the wrong output.
const guardClass = "howdah.AJvmWasStartedInPlaceOfTheGoProgram"

// describeJob adds to c what Hadoop's client would, and what makes its tasks Go's.
func describeJob(c *conf.Configuration, s *Settings, plan task.Plan, java JavaView, user string, dir *staging) error {
	c.Set("mapreduce.job.user.name", user)
	c.Set("mapreduce.job.dir", dir.dir.String())
	c.Set(queueKey, s.queue)
	c.SetInt(settings.MapsKey, len(plan.Splits))
	c.SetInt(settings.ReducesKey, plan.Settings.Reduces)
	c.Set(jobfile.JavaSideKey, string(s.Java))
	if host, err := os.Hostname(); err == nil {
		c.Set("mapreduce.job.submithostname", host)
	}
	c.Set("hadoop.http.filter.initializers", "org.apache.hadoop.yarn.server.webproxy.amfilter.AmFilterInitializer")
	c.SetBoolean("mapreduce.job.ubertask.enable", false) // That would run tasks in the master's JVM.
	c.SetInt("mapreduce.fileoutputcommitter.algorithm.version", 1)
	// These are the client's credentials. Containers have their own.
	for _, key := range []string{"hadoop.tokens", "hadoop.token.files", "mapreduce.job.credentials.binary"} {
		c.Unset(key)
	}

	r := settings.Reader{Conf: c}
	for _, side := range task.Sides {
		if side == s.Java {
			continue
		}
		// Without this key, the master would size the container by the heap of a JVM.
		c.SetInt(side.Key("memory.mb"), s.containers[side].MemoryMB)
		jobfile.SetForJava(c, side.Key("env"), taskVariables(&r, side))
		c.Unset(side.Key("env." + javaHome))
		jobfile.SetForJava(c, side.ClassKey(), guardClass)
		jobfile.SetForJava(c, side.NewAPIKey(), "true")
	}
	if s.Java != task.ReduceSide {
		// The master writes no record, and asks the format only for its committer.
		const library = "org.apache.hadoop.mapreduce.lib.output."
		jobfile.SetForJava(c, settings.OutputFormatKey, library+"TextOutputFormat")
		c.Set("mapreduce.outputcommitter.factory.class", library+"FileOutputCommitterFactory")
		// Only the old API reads this key: the master if a site insists on that API, and
		// a Java mapper that is written in it. A site's class may commit in another way.
		jobfile.SetForJava(c, jobfile.OldCommitterKey, jobfile.OldFileCommitter)
	}
	c.Unset(commit.InClientKey)
	if plan.Committer.RunsInClient() {
		// With no output directory, the master's FileOutputCommitter does nothing, in either API.
		c.SetBoolean(commit.InClientKey, true)
		jobfile.SetForJava(c, settings.OutputDirKey, "")
	}
	for key, value := range java.Settings {
		jobfile.SetForJava(c, key, value)
	}
	secrets := settings.Secrets(c)
	for key, value := range c.All() {
		_, isSecret := secrets[key]
		if (s.Java != "" || key == settings.OutputDirKey) && !isSecret && !jobfile.JavaCanRead(value) {
			r.Fail(fmt.Errorf("%s is %q, which job.xml cannot carry to Java", key, value))
		}
	}
	return r.Err()
}
