package fates

import (
	"regexp"
	"strings"
	"testing"
)

// passedOn lists the keys from which Hadoop's master makes a task's command line and
// environment. The YARN tests of compat_test show that the options reach a Go task, and
// compat_test/date shows which time zone a task takes from them.
const passedOn = `mapreduce.map.java.opts mapreduce.reduce.java.opts mapred.child.java.opts mapreduce.admin.*.child.java.opts
	mapreduce.map.env mapreduce.reduce.env mapred.child.env`

// s3Keys lists the keys that only a path on S3 honours or refuses. The tests of
// s3/internal/client give a fate to each key of hadoop-aws.
const s3Keys = `fs.s3a.* hadoop.security.credential.provider.path hadoop.security.credential.clear-text-fallback`

// streamingKeys lists the keys that only howdah streaming honours or refuses.
const streamingKeys = `stream.map.input stream.map.output stream.reduce.input stream.reduce.output stream.io.identifier.resolver.class
	stream.map.input.ignoreKey stream.num.map.output.key.fields stream.num.reduce.output.key.fields
	stream.map.input.field.separator stream.map.output.field.separator stream.reduce.input.field.separator stream.reduce.output.field.separator
	stream.jobconf.truncate.limit stream.joindelay.milli stream.minRecWrittenToEnableSkip_ stream.non.zero.exit.is.failure
	stream.stderr.reporter.prefix aggregate.max.num.unique.values mapreduce.fieldsel.data.field.separator
	mapreduce.fieldsel.map.output.key.value.fields.spec mapreduce.fieldsel.reduce.output.key.value.fields.spec`

// A script is given every setting, so that a key is read would prove nothing here.
func TestStreamingListsAndTestsEachOfItsKeys(t *testing.T) {
	page := contents(t, "docs/streaming.md")
	tests := contents(t, "compat_test/streaming/*_test.go", "cmd/howdah/internal/streaming/*_test.go")
	for key := range strings.FieldsSeq(streamingKeys) {
		if !strings.Contains(page, "`"+key+"`") {
			t.Errorf("docs/streaming.md lacks %s", key)
		}
		if !regexp.MustCompile(regexp.QuoteMeta(key) + `[="]`).MatchString(tests) {
			t.Errorf("no test of streaming sets %s", key)
		}
	}
}
