package mrtest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

func TestPartsAreThoseOfARealRun(t *testing.T) {
	const separator = "mapreduce.output.textoutputformat.separator"
	dir, c := t.TempDir(), conf.New()
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	c.Set(separator, ", ")
	job, err := plainSumJob.NewJob(c)
	if err := errors.Join(err, os.WriteFile(in, []byte("\ufeffant 1\r\nbee 2\r\ncat 3\r\nant 4\r\ndog 5"), 0o666)); err != nil {
		t.Fatal(err)
	}
	job.AddInputPaths(in)
	job.SetOutputPath(out)
	job.SetNumReduceTasks(5)
	if err := job.WaitForCompletion(t.Context(), false); err != nil {
		t.Fatal(err)
	}

	result := mrtest.Run(t, plainSumJob, mrtest.Files(in), mrtest.Reducers(5), mrtest.Set(separator, ", "))
	for n := range 5 {
		part, err := os.ReadFile(filepath.Join(out, fmt.Sprintf("part-r-%05d", n)))
		if err != nil {
			t.Fatal(err)
		}
		result.Part(n).Want(strings.FieldsFunc(string(part), func(r rune) bool { return r == '\n' })...)
	}
	result.WantCounter(counters.TaskGroup, counters.ReduceOutputRecords, 4)
}

func TestRecordsStandInForTheInputFormat(t *testing.T) {
	job := define(func(job *spec) {
		job.SetInputFormatClass(input.SequenceFile{})
		job.SetReducerClass(stock.IntSumReducer[text]())
	})
	result := mrtest.Run(t, job, mrtest.Records(mrtest.KV(text("b"), number(1)), mrtest.KV(text("a"), number(2))), mrtest.Group(text("b"), number(3)))
	mrtest.As[text, number](result).WantRecords(mrtest.KV(text("a"), number(2)), mrtest.KV(text("b"), number(4)))
	mrtest.Run(t, plainSumJob, mrtest.Group(writable.Long(0), text("a 1"), text("a 2"))).Want("a\t3")
}

var rejects = mapreduce.NewNamedOutput[text, writable.Null]("rejects", output.Text{})

// labeller writes each line with its file's name and a label from the cache.
type labeller struct{ label []byte }

func (l *labeller) Setup(ctx *context) error {
	path, err := filecache.Path(ctx.Configuration(), "label")
	if err == nil {
		l.label, err = os.ReadFile(path)
	}
	return err
}

func (l *labeller) Map(ctx *context, _ writable.Long, line text) error {
	if len(line) > 3 {
		ctx.Counter("lines", "long").Increment(1)
		return rejects.Write(ctx, line, writable.Null{})
	}
	return ctx.Write(fmt.Appendf(nil, "%s %s %s", l.label, ctx.InputPath().Name(), []byte(line)), 1)
}

func (*labeller) Cleanup(ctx *context) error { return ctx.Write(text("end"), 0) }

var labellerClass = mapreduce.MapperOf(func() *labeller { return new(labeller) })

func TestMapperHasItsWholeContext(t *testing.T) {
	result := mrtest.Map(t, labellerClass, mrtest.Lines("b", "long", "a").FileName("[x],y"), mrtest.CacheFile("label", "L"))
	result.Want("L [x],y b\t1", "L [x],y a\t1", "end\t0")
	result.NamedOutput("rejects").Want("long")
	if got := result.BasePaths(); !slices.Equal(got, []string{"rejects"}) {
		t.Errorf("got the base paths %q", got)
	}
	result.WantCounter("lines", "long", 1)
}

func TestNamedInputsAndOutputs(t *testing.T) {
	job := define(func(job *spec) {
		job.AddNamedInput("scores", input.Text{}, mapreduce.MapperFunc(parseScore))
		job.AddNamedInput("labels", input.Text{}, labellerClass)
		job.AddNamedOutput(rejects)
		job.SetReducerClass(stock.IntSumReducer[text]())
	})
	options := []mrtest.Option{mrtest.Lines("end 2", "a 1").NamedInput("scores"), mrtest.Lines("long").NamedInput("labels"), mrtest.CacheFile("label", "")}
	result := mrtest.Run(t, job, options...)
	result.Want("a\t1", "end\t2")
	result.NamedOutput("rejects").Want("long")
	mrtest.CheckJob(t, job, options...)
}

func TestNamedOutputsThatAreEmptyOrMisspelt(t *testing.T) {
	job := define(func(job *spec) {
		job.SetMapperClass(labellerClass)
		job.AddNamedOutput(rejects)
		job.SetNumReduceTasks(0)
	})
	label := mrtest.CacheFile("label", "")
	mrtest.Run(t, job, mrtest.Lines("a"), label).NamedOutput("rejects").Want()
	wantFailure(t, func(t testing.TB) {
		mrtest.Run(t, job, mrtest.Lines("a"), label).NamedOutput("reject").Want()
	}, `no named output "reject": the job has ["rejects"]`)
	wantFailure(t, func(t testing.TB) {
		mrtest.Map(t, labellerClass, mrtest.Lines("long"), label).NamedOutput("reject").Want()
	}, `no named output "reject": the job has ["rejects"]`)

	result := mrtest.Run(t, job, mrtest.Lines("longest"), mrtest.Lines("long"), mrtest.Lines("a"), label)
	for part, want := range [][]string{{"longest"}, {"long"}, nil} {
		result.Part(part).NamedOutput("rejects").Want(want...)
		result.NamedOutput("rejects").Part(part).Want(want...)
	}
}

// percent inherits an AppendText that disagrees with its String.
type percent struct{ writable.Int }

func (p percent) String() string { return p.Int.String() + "%" }

// unprintable fails to give its text.
type unprintable struct{ writable.Int }

func (unprintable) AppendText([]byte) ([]byte, error) { return nil, errors.New("no text today") }

func TestTextIsThatOfARealRun(t *testing.T) {
	type null = writable.Null
	nulls := mrtest.Run(t, define(func(*mapreduce.Spec[null, null]) {}), mrtest.Group(null{}, null{}))
	nulls.Want()
	mrtest.As[null, null](nulls).WantRecords(mrtest.KV(null{}, null{}))

	mrtest.Run(t, define(func(*mapreduce.Spec[text, percent]) {}), mrtest.Group(text("a"), percent{5})).WantError("define both alike")
	mrtest.Run(t, define(func(*mapreduce.Spec[text, unprintable]) {}), mrtest.Group(text("a"), unprintable{})).WantError("no text today")
}

func TestReduceKeepsTheGroupsThatItIsGiven(t *testing.T) {
	firstAndLastKey := mapreduce.ReducerFunc(func(ctx *context, key *text, in values) error {
		first, total := slices.Clone(*key), number(0)
		for value := range in.All() {
			total = 10*total + value
		}
		return ctx.Write(append(first, *key...), total)
	})
	mrtest.Reduce(t, firstAndLastKey,
		mrtest.Group[text, number](text("z"), 3, 1, 2),
		mrtest.Group(text("z"), number(4)),
		mrtest.Records(mrtest.KV(text("b"), number(5)), mrtest.KV(text("a"), number(6))),
	).Want("zz\t312", "zz\t4", "ba\t56")
}

func TestKeysThatAreKeptShowTheirReuse(t *testing.T) {
	var kept []text
	keeper := mapreduce.ReducerFunc(func(_ *mapreduce.Context[text, text], _ *text, in mapreduce.Values[text]) error {
		kept = slices.Collect(in.All())
		return nil
	})
	mrtest.Reduce(t, keeper, mrtest.Group(text("k"), text("a"), text("b"))).Want()
	if got := fmt.Sprint(kept); got != "[b b]" {
		t.Errorf("got %s", got)
	}
}

func TestErrors(t *testing.T) {
	result := mrtest.Run(t, plainSumJob, scores, mrtest.Lines("a 1", "secret two"))
	result.WantError(`For input string: "two"`)
	if _, ok := errors.AsType[*java.NumberFormatError](result.Err()); !ok {
		t.Errorf("got %v", result.Err())
	}
}

func TestFailuresNameTheCause(t *testing.T) {
	bad, sum := mrtest.Lines("a 1", "secret two"), stock.IntSumReducer[text]()
	one, group := mrtest.Lines("a 1"), mrtest.Group(text("a"), number(1))
	for want, test := range map[string]func(t testing.TB){
		`the mapper was reading input 2, line 2: "secret two"`: func(t testing.TB) { mrtest.Run(t, plainSumJob, scores, bad).Want() },
		`the job failed: `:                       func(t testing.TB) { mrtest.Run(t, plainSumJob, bad) },
		`want an error that contains "secret"`:   func(t testing.TB) { mrtest.Run(t, plainSumJob, bad).WantError("secret") },
		`the job succeeded`:                      func(t testing.TB) { mrtest.Run(t, plainSumJob, one).WantError("") },
		`+ "a\t1"  in part-r-00000`:              func(t testing.TB) { mrtest.Run(t, plainSumJob, one, mrtest.Reducers(2)).Want() },
		`there are records in part-r-00000`:      func(t testing.TB) { mrtest.Run(t, plainSumJob, one, mrtest.Reducers(2)).Part(1).Want("a\t1") },
		`there is no part 1: the job has 1`:      func(t testing.TB) { mrtest.Run(t, plainSumJob, one).Part(1) },
		`not of writable.Text and writable.Long`: func(t testing.TB) { mrtest.As[text, writable.Long](mrtest.Run(t, plainSumJob, one)) },
		`- ("a", 2)`:                             func(t testing.TB) { mrtest.Reduce(t, sum, group).WantRecords(mrtest.KV(text("a"), number(2))) },
		`input 1: it has records of`:             func(t testing.TB) { mrtest.Run(t, plainSumJob, group) },
		`both Lines and Records`:                 func(t testing.TB) { mrtest.Run(t, plainSumJob, one, mrtest.Group(writable.Long(0), text("a 1"))) },
		`group 2: a group is made by`:            func(t testing.TB) { mrtest.Reduce(t, sum, group, one) },
		`only for a whole job`:                   func(t testing.TB) { mrtest.Reduce(t, sum, group, mrtest.Reducers(2)) },
		`the counter "long" of "lines" is 1`: func(t testing.TB) {
			mrtest.Map(t, labellerClass, mrtest.Lines("long"), mrtest.CacheFile("label", "")).WantCounter("lines", "Long", 1)
		},
		`Illegal partition`: func(t testing.TB) { mrtest.Partition(t, mapreduce.PartitionerFunc(byValue), text("a"), -1, 2) },
		`out of range`: func(t testing.TB) {
			mrtest.Map(t, mapreduce.MapperFunc(func(ctx *context, _ writable.Long, line text) error { return ctx.Write(line, number(line[9])) }), one)
		},
	} {
		wantFailure(t, test, want)
	}
}

func TestALongDifferenceIsCutShort(t *testing.T) {
	var in, want []string
	for i := range 1000 {
		in, want = append(in, fmt.Sprintf("%03d 1", i)), append(want, fmt.Sprintf("%03d\t1", i))
	}
	run := func(want []string) string {
		return failuresOf(func(t testing.TB) { mrtest.Run(t, plainSumJob, mrtest.Lines(in...)).Want(want...) })
	}
	got := run(slices.Delete(slices.Clone(want), 500, 501))
	if !strings.Contains(got, "... 498 equal records") || !strings.Contains(got, `+ "500\t1"`) || strings.Count(got, "\n") > 10 {
		t.Errorf("with one record more:\n%s", got)
	}
	slices.Reverse(want)
	if got := run(want); !strings.Contains(got, "the rest is not shown") || strings.Count(got, "\n") > 30 {
		t.Errorf("in reverse:\n%s", got)
	}
}
