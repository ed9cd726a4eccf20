//go:build unix

package streaming

import (
	"os"
	"strings"
	"testing"
)

const twoAtOnce = "-D mapreduce.local.map.tasks.maximum=2"

// here has Hadoop find the files in its current directory, as Howdah always does.
func (p pipeline) here() pipeline {
	p.Here = true
	return p
}

func TestWorkingDirectories(t *testing.T) {
	const (
		// Two of these that run at once, and share the file, write the same records.
		scratch = "cat >tmp.txt; sleep 0.2; cat tmp.txt"
		place   = `#!/bin/sh
[ "$mapreduce_job_user_name $user_name" = "$(id -un) $(id -un)" ] && echo user
[ "$mapreduce_job_working_dir" -a -d "${mapreduce_job_working_dir#file:}" ] && echo working
[ "$mapreduce_cluster_local_dir" ] && echo local
echo "${hadoop_tmp_dir:+tmp} ${job_local_dir-unset} ${mapreduce_job_cache_archives-unset}"
echo "$mapreduce_job_cache_files" | tr , '\n' | sed 's/.*[/#]//'
echo "$mapreduce_job_cache_local_files" | tr , '\n' | sed -n '1s/^file://; 1p' | xargs cat
`
		side = `sh -c 'dir=${mapreduce_task_output_dir#file:}; mkdir -p "$dir"; tee "$dir/side-$mapreduce_task_ismap-$mapreduce_task_partition"'`
	)
	recorded(t, "workdirs",
		newPipeline("a scratch file that exists", "a\n", "-mapper sh -c '"+scratch+"'").with("in/b", "b\n").with("tmp.txt", "old\n").here(),
		newPipeline("the same in a shipped script", "a\n", "-file DIR/s.sh", "-mapper sh s.sh").with("s.sh", scratch).with("in/b", "b\n").with("tmp.txt", "old\n").here(),
		newPipeline("the same under a computed name", "a\n", "-mapper sh -c 'f=tm${none}p.txt; cat >$f; sleep 0.2; cat $f'").with("in/b", "b\n").with("tmp.txt", "old\n").here(),
		newPipeline("a scratch directory that exists", "a\n", "-mapper sh -c 'cat >work/x; sleep 0.2; cat work/x'").with("in/b", "b\n").with("work/notes", "").here(),
		newPipeline("nothing is shipped", "a\n", "-mapper ./m.sh", "-reducer sh r.sh").
			with("m.sh", "#!/bin/sh\n. ./lib\ntr a \"$(cat $name.txt)\"").with("lib", "name=letter").with("letter.txt", "b").with("r.sh", "uniq -c").here(),
		newPipeline("a lookup file is not shipped", words, "-files DIR/lists/more#extra", "-file DIR/f.sh", "-mapper sh f.sh", "-combiner cat extra -").
			with("f.sh", "grep -vf stop.txt | cat extra -").with("stop.txt", "fox\n").with("lists/more", "a\n").here(),
		newPipeline("where a task runs", "a\n", "-files DIR/first,DIR/place.sh", "-mapper place.sh", "-reducer NONE").with("place.sh", place).with("first", "content\n"),
		newPipeline("the file of a combined split", "a\nb\n", "-inputformat "+library+"CombineTextInputFormat", "-reducer NONE",
			"-mapper sh -c 'echo ${mapreduce_map_input_file##*/} $mapreduce_map_input_start $mapreduce_map_input_length'"),
		newPipeline("side files of each phase", "a\n", "-mapper "+side, "-reducer "+side),
	)
}

func TestATaskHasOnlyWhatIsShipped(t *testing.T) {
	t.Parallel()
	cmd := newPipeline("", "a\n", "-mapper sh -c 'rm -rf ./* ./.[a-z]*; cat'").with("precious", "kept").command(t)
	output, err := cmd.CombinedOutput()
	kept, _ := os.ReadFile(cmd.Dir + "/precious")
	if err != nil || string(kept) != "kept" {
		t.Errorf("got %v and %q after:\n%s", err, kept, output)
	}
}

// Each of the two maps waits for the other.
func TestTasksRunSideBySideAmongOtherFiles(t *testing.T) {
	t.Parallel()
	p := newPipeline("", "a\n", twoAtOnce, oneAttempt, "-D mapreduce.task.timeout=60000", "-file meet.sh", "-mapper meet.sh DIR", "-reducer uniq -c").
		with("meet.sh", "#!/bin/sh\ntouch $1/at$mapreduce_task_partition\nuntil [ -e $1/at0 -a -e $1/at1 ]; do sleep 0.01; done; cat").
		with("in/b", "a\n").with("uniq.py", "").with("cat/x", "").with("tmp.txt", "")
	if got, stderr := p.run(t); got.Exit != 0 || strings.Contains(stderr, "one at a time") {
		t.Errorf("got %+v after:\n%s", got, stderr)
	}
}

func TestAJobInPlaceSaysSoAndLeavesNoLinks(t *testing.T) {
	t.Parallel()
	cmd := newPipeline("", "", twoAtOnce, "-file lists/shipped", "-mapper cat shipped own").with("lists/shipped", "").with("own", "").command(t)
	output, err := cmd.CombinedOutput()
	must(t, err)
	if _, err := os.Lstat(cmd.Dir + "/shipped"); err == nil || !strings.Contains(string(output), "one at a time") {
		t.Errorf("got %v for the link, after:\n%s", err, output)
	}
}
