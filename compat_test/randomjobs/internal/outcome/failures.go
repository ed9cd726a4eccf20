package outcome

import (
	"errors"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/mapfile"
)

// failureKind is a way for a job to fail.
type failureKind struct {
	name string
	// inJava matches Hadoop's root cause, as EXCEPTION: MESSAGE.
	inJava *regexp.Regexp
	// inGo tells whether Howdah's error has the same cause. If it is nil, the error must hold Hadoop's message.
	inGo func(error) bool
	// early tells that Howdah may refuse the job, where Hadoop starts it and has a task fail.
	early bool
}

var failureKinds = []failureKind{
	{name: "the job's code throws", inJava: regexp.MustCompile(`: thrown in `)},
	{name: "illegal partition", inJava: regexp.MustCompile(`^IOException: Illegal partition for `)},
	{name: "missing input", inJava: regexp.MustCompile(`: Input (path does not exist|Pattern .* matches 0 files)`)},
	{name: "existing output", inJava: regexp.MustCompile(`^FileAlreadyExistsException: `)},
	{name: "wrong number of cuts", inJava: regexp.MustCompile(`: Wrong number of partitions in keyset`), early: true},
	{name: "subdirectory in the input", inJava: regexp.MustCompile(`Not a file: |"blkLocations" is null`), inGo: says("Not a file: "), early: true},
	{name: "truncated gzip file", inJava: regexp.MustCompile(`^EOFException: Unexpected end of input stream`), inGo: is(compress.ErrCorrupt)},
	{name: "partial record", inJava: regexp.MustCompile(`: Partial record`), inGo: says("Partial record"), early: true},
	{name: "empty key for BinaryPartitioner", inJava: regexp.MustCompile(`^ArithmeticException: `), inGo: says("empty key")},
	{name: "MapFile out of order", inJava: regexp.MustCompile(`: key out of order: `), inGo: is(mapfile.ErrOutOfOrder)},
}

func is(target error) func(error) bool {
	return func(err error) bool { return errors.Is(err, target) }
}

func says(words string) func(error) bool {
	return func(err error) bool { return strings.Contains(err.Error(), words) }
}

func (c *comparison) hadoopsFailure() string { return c.hadoop.Exception + ": " + c.hadoop.Message }

// failureKind returns the kind of Hadoop's failure. One that is not in the table must have the same words in Howdah.
func (c *comparison) failureKind() failureKind {
	for _, kind := range failureKinds {
		if kind.inJava.MatchString(c.hadoopsFailure()) {
			return kind
		}
	}
	return failureKind{name: "unforeseen " + c.hadoop.Exception}
}

func (c *comparison) compareFailures() {
	err := c.howdah.Err
	if !c.failed() {
		c.Ending = "success"
		if err != nil {
			c.differ(Failure, "Hadoop succeeds, and Howdah fails with %q", err)
		}
		return
	}
	kind := c.failureKind()
	c.Ending = kind.name
	words := strings.ReplaceAll(c.hadoop.Message, c.hadoop.Dir, c.howdah.Dir)
	switch {
	case err == nil:
		c.differ(Failure, "Hadoop fails with %q, and Howdah succeeds", c.hadoopsFailure())
	case words != "" && strings.Contains(err.Error(), words):
	case kind.inGo != nil && kind.inGo(err):
		c.allow(ownWording)
	default:
		c.differ(Failure, "Hadoop fails with %q, and Howdah with %q", c.hadoopsFailure(), err)
	}
}
