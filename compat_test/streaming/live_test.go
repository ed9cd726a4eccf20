//go:build unix && hadoop

package streaming

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func randomText(r *rand.Rand, length int, pieces ...string) string {
	var text strings.Builder
	for range length {
		text.WriteString(pick(r, pieces...))
	}
	return text.String()
}

// randomSeparators has the mapper ignore its input, so that any bytes can be its output.
// Its reducer sorts, which hides the order of a key's values.
func randomSeparators(r *rand.Rand) pipeline {
	options := []string{"-D mapreduce.output.textoutputformat.separator=|"}
	for _, stream := range []string{"map.output", "reduce.input", "reduce.output"} {
		options = append(options, "-D stream."+stream+".field.separator="+pick(r, ".", "..", "\t", "é", ".a"))
	}
	options = append(options,
		fmt.Sprint("-D stream.num.map.output.key.fields=", r.IntN(4)), fmt.Sprint("-D stream.num.reduce.output.key.fields=", r.IntN(4)),
		"-mapper cat DIR/output", "-reducer sort", "-cmdenv LC_ALL=C", fmt.Sprint("-numReduceTasks ", r.IntN(4)))
	output := randomText(r, 3000, "a", "b", "1", ".", ".", "\t", "é", "\xff", " ", "\n", "\n", "\r")
	return newPipeline("separators", "\n", options...).with("output", hadoop.Bytes(output))
}

func randomCommand(r *rand.Rand) pipeline {
	return newPipeline("command", "\n", `-mapper printf <%s>\n `+randomText(r, 60, "a", "é", " ", " ", `'`, `"`, `\`, "\t"), "-reducer NONE")
}

// randomAggregate has whole numbers for DoubleValueSum, whose sum depends on no order.
func randomAggregate(r *rand.Rand) pipeline {
	var input strings.Builder
	for range 500 {
		function := pick(r, "LongValueSum", "LongValueMax", "LongValueMin", "DoubleValueSum", "StringValueMax", "StringValueMin", "UniqValueCount", "ValueHistogram")
		fmt.Fprintf(&input, "%s:%d\t%d\n", function, r.IntN(4), r.IntN(20)-5)
	}
	return newPipeline("aggregate", hadoop.Bytes(input.String()), "-mapper cat", "-reducer aggregate", "-numReduceTasks 2")
}

func TestRandomPipelines(t *testing.T) {
	t.Parallel()
	r := hadoop.Rand(t)
	var pipelines []pipeline
	for range 5 {
		pipelines = append(pipelines, randomSeparators(r), randomSeparators(r), randomCommand(r), randomAggregate(r))
	}
	hadoops := hadoop.Live[outcome](t, probe, pipelines)
	for i, want := range hadoops {
		if want.Exit != 0 {
			t.Errorf("Hadoop fails to run %q", pipelines[i].Args)
		}
	}
	compare(t, pipelines, hadoops)
}
