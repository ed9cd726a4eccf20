package mapreduce_test

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

var oneLine = files{"a": "k\tv\n"}

func TestWhoSetsTheNumberOfReducers(t *testing.T) {
	firm := define(func(job *textSpec) { job.SetNumReduceTasks(2) })
	yielding := define(func(job *textSpec) { job.SetDefaultNumReduceTasks(2) })
	overridden := newJob(t, firm, oneLine)
	overridden.SetNumReduceTasks(4)
	for name, test := range map[string]struct {
		job  testJob
		want int
	}{
		"the definition beats the configuration": {newJob(t, firm, oneLine, "mapreduce.job.reduces=3"), 2},
		"a default stands alone":                 {newJob(t, yielding, oneLine), 2},
		"a default gives way":                    {newJob(t, yielding, oneLine, "mapred.reduce.tasks=3"), 3},
		"the driver beats the definition":        {overridden, 4},
	} {
		if got := len(test.job.succeed()); got != test.want {
			t.Errorf("%s: %d parts, want %d", name, got, test.want)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	identity := define(func(*textSpec) {})
	for _, setting := range []string{
		"mapreduce.job.reduces=-1",
		"mapreduce.job.reduces=many",
		"mapreduce.job.reduces=2000000000",
		"howdah.local.memory.mb=0",
		"howdah.local.memory.mb=1g",
		"howdah.local.memory.mb=2000000000",
		"howdah.local.memory=5",
		"mapred.mapper.class=com.example.Mapper",
		"mapreduce.map.maxattempts=0",
		"mapreduce.task.io.sort.factor=1",
		"mapreduce.local.map.tasks.maximum=0",
		"mapreduce.output.basename=../part",
		"mapreduce.framework.name=spark",
		"mapreduce.job.partitioner.class=com.example.Partitioner",
		"mapreduce.input.fileinputformat.split.maxsize=128m",
	} {
		key, _, _ := strings.Cut(setting, "=")
		newJob(t, identity, oneLine, setting).refuse(key)
	}

	j := newJob(t, identity, oneLine)
	j.SetOutputPath("")
	j.refuse("output: ")
	j = newJob(t, identity, oneLine)
	j.Configuration().Unset("mapreduce.output.fileoutputformat.outputdir")
	j.refuse("Output directory not set")
}

// bare is a Writable and no more.
type bare struct{ n int32 }

func (bare) JavaClass() string                    { return "Bare" }
func (b bare) Write(out *writable.DataOutput)     { out.WriteInt(b.n) }
func (b *bare) ReadFields(in *writable.DataInput) { b.n = in.ReadInt() }

// keyed returns a job that writes a K for each of the numbers from 0 to n-1.
func keyed[K any, PK writable.Pointer[K]](n int32, key func(int32) K, setUp func(*mapreduce.Spec[K, writable.Null])) *mapreduce.Definition {
	return define[K, writable.Null, PK](func(job *mapreduce.Spec[K, writable.Null]) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[K, writable.Null], _, _ text) (err error) {
			for i := range n {
				err = ctx.Write(key(i), writable.Null{})
			}
			return err
		}))
		if setUp != nil {
			setUp(job)
		}
	})
}

func TestKeysNeedAHashAnOrderAndText(t *testing.T) {
	lacking := keyed(3, func(n int32) bare { return bare{n} }, nil)
	for _, words := range []string{"signature HashCode() int32", "signature CompareTo(mapreduce_test.bare) int", "neither a String nor"} {
		newJob(t, lacking, oneLine).refuse(words)
	}

	supplied := keyed(3, func(n int32) bare { return bare{n} }, func(job *mapreduce.Spec[bare, writable.Null]) {
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(bare, writable.Null, int) int { return 0 }))
		job.SetSortComparatorClass(mapreduce.ComparatorOf(func() *configuredOrder { return new(configuredOrder) }))
		job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *mapreduce.Context[writable.Int, writable.Null], key *bare, _ mapreduce.Values[writable.Null]) error {
			return ctx.Write(writable.Int(key.n), writable.Null{})
		}))
	})
	if got := newJob(t, supplied, oneLine, "direction=-1").succeed()["part-r-00000"]; got != "2\n1\n0\n" {
		t.Errorf("got %q", got)
	}
}

type configuredOrder struct{ direction int }

func (o *configuredOrder) Configure(c *conf.Configuration) (err error) {
	o.direction, err = c.GetInt("direction", 1)
	return err
}

func (o *configuredOrder) Compare(a, b bare) int { return o.direction * cmp.Compare(a.n, b.n) }

func (o *configuredOrder) SortPrefix(b bare) uint64 {
	return writable.Int(int32(o.direction) * b.n).SortPrefix()
}

// descending inherits a SortPrefix that is wrong for it.
type descending struct{ writable.Int }

func (d descending) CompareTo(other descending) int { return other.Int.CompareTo(d.Int) }

// liar has a wrong SortPrefix of its own.
type liar struct{ bare }

func (l liar) CompareTo(other liar) int { return cmp.Compare(l.n, other.n) }
func (l liar) SortPrefix() uint64       { return uint64(^l.n) }
func (l liar) HashCode() int32          { return l.n }
func (l liar) String() string           { return fmt.Sprint(l.n) }

// labelled inherits an AppendText that its String contradicts.
type labelled struct{ writable.Int }

func (l labelled) String() string { return "#" + l.Int.String() }

// forgetful reads more than it writes.
type forgetful struct{ descending }

func (f *forgetful) ReadFields(in *writable.DataInput) { f.Int = writable.Int(in.ReadLong()) }
func (f forgetful) CompareTo(other forgetful) int      { return f.Int.CompareTo(other.Int) }

// readsACopy has ReadFields on a value receiver.
type readsACopy struct{ liar }

func (readsACopy) ReadFields(in *writable.DataInput) { in.ReadInt() }

func TestMistakesInKeysNeverGiveAWrongResult(t *testing.T) {
	j := newJob(t, keyed(3, func(n int32) descending { return descending{writable.Int(n)} }, nil), oneLine)
	if got := j.succeed()["part-r-00000"]; got != "2\n1\n0\n" {
		t.Errorf("an inherited SortPrefix gives %q", got)
	}
	j = newJob(t, keyed(3, func(n int32) liar { return liar{bare{n}} }, nil), oneLine)
	_ = j.fail(t.Context(), "SortPrefix contradicts the order of the keys 0 and 1")
	j = newJob(t, keyed(1, func(n int32) labelled { return labelled{writable.Int(n)} }, nil), oneLine, "mapreduce.job.reduces=0")
	_ = j.fail(t.Context(), `gives "#0" from String but "0" from AppendText`)
	j = newJob(t, keyed(1, func(int32) forgetful { return forgetful{} }, nil), oneLine)
	_ = j.fail(t.Context(), "forgetful.ReadFields cannot read the 4 bytes")
	newJob(t, keyed(1, func(int32) readsACopy { return readsACopy{} }, nil), oneLine).refuse("must have a pointer receiver")
}

type mapOnly struct{}

func (mapOnly) Map(*textContext, text, text) error { return nil }

type wrongSetup struct{ mapOnly }

func (wrongSetup) Setup(*textContext) {}

type wrongCase struct{ mapOnly }

func (wrongCase) CleanUp(*textContext) error { return nil }

type pointerCleanup struct{ mapOnly }

func (*pointerCleanup) Cleanup(*textContext) error { return nil }

func TestHooksThatWouldNeverBeCalled(t *testing.T) {
	for words, class := range map[string]mapreduce.MapperFor[text, text]{
		"CleanUp of mapreduce_test.wrongCase would never be called": mapreduce.MapperOf(func() wrongCase { return wrongCase{} }),
		"Setup of mapreduce_test.wrongSetup would never be called":  mapreduce.MapperOf(func() wrongSetup { return wrongSetup{} }),
		"the constructor must return a pointer":                     mapreduce.MapperOf(func() pointerCleanup { return pointerCleanup{} }),
	} {
		_ = newJob(t, define(func(job *textSpec) { job.SetMapperClass(class) }), oneLine).fail(t.Context(), words)
	}
}

func TestMapperMustFitTheInputFormat(t *testing.T) {
	newJob(t, define(func(job *textSpec) { job.SetInputFormatClass(input.Text{}) }), oneLine).refuse("does not fit the input format")
}

func TestFormatsByJavaClassName(t *testing.T) {
	const (
		inKey, outKey = "mapreduce.job.inputformat.class=", "mapreduce.job.outputformat.class="
		lib           = "org.apache.hadoop.mapreduce.lib."
	)
	for _, format := range []string{"SequenceFileOutputFormat", "MapFileOutputFormat"} {
		there := newJob(t, sort.Job, files{"a": "b\t2\na\t1\n"}, outKey+lib+"output."+format,
			"mapreduce.output.fileoutputformat.compress=true")
		there.succeed()
		back := newJob(t, sort.Job, nil, inKey+lib+"input.SequenceFileInputFormat")
		back.AddInputPaths(there.out)
		if got := back.succeed()["part-r-00000"]; got != "a\t1\nb\t2\n" {
			t.Errorf("through %s: got %q", format, got)
		}
	}

	inCode := define(func(*textSpec) {})
	if got := newJob(t, inCode, oneLine, inKey+lib+"input.SequenceFileInputFormat").succeed()["part-r-00000"]; got != oneLine["a"] {
		t.Errorf("a setting overrides the definition: got %q", got)
	}
	c := conf.New()
	c.Set("mapreduce.job.outputformat.class", "com.example.Format")
	if _, err := inCode.NewJob(c); err == nil || !strings.Contains(err.Error(), `"com.example.Format", which has no counterpart`) {
		t.Errorf("an unknown class: %v", err)
	}
}

func TestBadDefinitions(t *testing.T) {
	twice := define(func(*textSpec) {})
	mapreduce.Define(twice.Name(), func(*textSpec) error { return nil })
	for words, definition := range map[string]*mapreduce.Definition{
		"defines 2 jobs named": twice,
		"panic: no":            define(func(*textSpec) { panic(errors.New("no")) }),
		"set to nil":           define(func(job *textSpec) { job.SetReducerClass(nil) }),
	} {
		if _, err := definition.NewJob(conf.New()); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestAJobRunsOnce(t *testing.T) {
	j := newJob(t, define(func(*textSpec) {}), oneLine)
	j.succeed()
	if maps, reduces := j.Progress(); maps != 1 || reduces != 1 {
		t.Errorf("progress %v and %v at the end", maps, reduces)
	}
	if err := j.WaitForCompletion(t.Context(), false); err == nil || len(j.output()) != 2 {
		t.Errorf("a second run: %v, leaving %q", err, j.output())
	}
}

func TestAttemptsHaveTheirOwnConfiguration(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, _ text) error {
			greeting, err := ctx.Configuration().Get("greeting", "")
			ctx.Configuration().Set("greeting", "changed")
			return cmp.Or(err, ctx.Write(key, text(greeting)))
		}))
	}), files{"a": "1\n", "b": "2\n", "c": "3\n"}, "greeting=hello")
	if got := j.succeed()["part-r-00000"]; got != "1\thello\n2\thello\n3\thello\n" {
		t.Errorf("got %q", got)
	}
}
