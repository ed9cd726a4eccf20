package taskcontrol

import (
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestCommitterIsCalledAsByHadoop(t *testing.T) {
	var questions []question
	ask := func(c jobConf) {
		c["test.unordered"] = "true" // Both maps have the key 0.
		questions = append(questions, question{"commit", []string{"one\ntwo\n", "three\n"}, c})
	}
	for _, reduces := range []string{"0", "2"} {
		ask(jobConf{"mapreduce.job.reduces": reduces})
		ask(jobConf{"mapreduce.job.reduces": reduces, "test.directory": "false"})
	}
	ask(jobConf{"test.always": "true"})
	ask(jobConf{"test.always": "true", "test.directory": "false"})
	ask(jobConf{"mapreduce.fileoutputcommitter.marksuccessfuljobs": "false"})
	// The failures are in a phase's last task, since Hadoop's local runner would go on with the rest.
	for _, call := range []string{
		"setupJob", "m_000001_0 setupTask", "m_000001_0 cleanup", "m_000001_0 needsTaskCommit",
		"r_000000_0 commitTask", "r_000000_0 commitTask,r_000000_0 abortTask", "commitJob",
	} {
		ask(jobConf{"test.fail": call})
	}
	for _, call := range []string{"r_000000_0 write", "r_000000_0 close"} {
		ask(jobConf{"test.fail": call, "test.directory": "false", "test.always": "true"})
	}

	for i, want := range hadoop.Recorded[answer](t, probe, "committers", questions) {
		want.Calls = withAbortTask(want.Calls, questions[i].Conf["test.fail"])
		compare(t, questions[i], want, run(t, Committing, questions[i]))
	}
}

// withAbortTask adds the call that Hadoop makes for a failed attempt on YARN, but leaves out locally.
func withAbortTask(calls []string, failing string) []string {
	attempt, _, isOfTask := strings.Cut(failing, " ")
	if !isOfTask || slices.Contains(calls, attempt+" abortTask") {
		return calls
	}
	return slices.Insert(calls, len(calls)-1, attempt+" abortTask")
}
