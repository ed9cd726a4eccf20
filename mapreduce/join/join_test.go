package join

import (
	"bytes"
	"encoding"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Records, tuples and expressions are tested against Hadoop, in compat_test/formats.

type (
	text    = writable.Text
	ignored = writable.Ignored
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// textTable writes lines of keys and values to a file in the working directory.
func textTable(tb testing.TB, name, lines string) Expr {
	must(tb, os.WriteFile(name, []byte(lines), 0o644))
	return Table(input.KeyValueText{}, name)
}

func longTable(t *testing.T, name string, keys ...writable.Long) Expr {
	path, err := filesystem.ParsePath(name)
	must(t, err)
	w, err := seqfile.Create[writable.Long, writable.Double](t.Context(), conf.New(), path, seqfile.Options{})
	must(t, err)
	for _, key := range keys {
		must(t, w.Append(key, writable.Double(key)))
	}
	must(t, w.Close())
	return Table(input.SequenceFile{}, name)
}

// visit calls each for every record of a join.
func visit(tb testing.TB, c *conf.Configuration, expr Expr, key, value writable.Writable, each func()) error {
	SetExpr(c, expr)
	splits, err := Input{}.Splits(tb.Context(), c)
	for _, split := range splits {
		reader, err := Input{}.NewRecordReader(tb.Context(), c, split, key, value)
		if err != nil {
			return err
		}
		ok, err := reader.Next()
		for ; ok; ok, err = reader.Next() {
			each()
		}
		if err == nil && reader.BytesRead() != split.Length() {
			tb.Errorf("read %d bytes of %d", reader.BytesRead(), split.Length())
		}
		if err := errors.Join(err, reader.Close()); err != nil {
			return err
		}
	}
	return err
}

func read(t *testing.T, c *conf.Configuration, expr Expr, key, value writable.Writable) (records []string, err error) {
	err = visit(t, c, expr, key, value, func() { records = append(records, fmt.Sprint(key, " ", value)) })
	return records, err
}

// model is a dataset: the texts of the values of each key. A key with none is one that an inner join has dropped.
type model map[string][]string

func joinModels(op Op, sources []model) model {
	joined := model{}
	for _, key := range []string{"a", "b", "c"} {
		tuples, anyHas := []string{""}, false
		for _, source := range sources {
			values, isThere := source[key]
			if isThere {
				joined[key] = values
			}
			if anyHas = anyHas || len(values) > 0; len(values) == 0 && op == OpOuter {
				values = []string{""}
			}
			var longer []string
			for _, start := range tuples {
				for _, value := range values {
					longer = append(longer, start+","+value)
				}
			}
			tuples = longer
		}
		if _, isThere := joined[key]; isThere && op != OpOverride {
			joined[key] = nil
			for i := 0; i < len(tuples) && anyHas; i++ {
				joined[key] = append(joined[key], "["+tuples[i][1:]+"]")
			}
		}
	}
	return joined
}

func TestNestedJoinsAgreeWithANaiveModel(t *testing.T) {
	t.Chdir(t.TempDir())
	random, tables := rand.New(rand.NewPCG(1, 0)), 0
	var draw func(depth int, wantTuples bool) (Expr, model)
	draw = func(depth int, wantTuples bool) (Expr, model) {
		op := []Op{OpInner, OpOuter}[random.IntN(2)]
		if !wantTuples {
			op = opTable
		}
		if depth < 2 && random.IntN(4) == 0 {
			op = OpOverride
		}
		if op == opTable {
			lines, data := "", model{}
			for _, key := range []string{"a", "b", "c"} {
				for range random.IntN(3) {
					data[key] = append(data[key], fmt.Sprint(random.IntN(100)))
					lines += key + "\t" + data[key][len(data[key])-1] + "\n"
				}
			}
			tables++
			return textTable(t, fmt.Sprint(tables), lines), data
		}
		exprs, models := make([]Expr, 1+random.IntN(3)), []model{}
		for i := range exprs {
			if op != OpOverride {
				wantTuples = depth < 1 && random.IntN(2) == 0
			}
			expr, data := draw(depth+1, wantTuples)
			exprs[i], models = expr, append(models, data)
		}
		return call(op, exprs), joinModels(op, models)
	}
	for range 300 {
		tables = 0
		expr, data := draw(0, true)
		var want []string
		for _, key := range []string{"a", "b", "c"} {
			for _, value := range data[key] {
				want = append(want, key+" "+value)
			}
		}
		if got, err := read(t, conf.New(), expr, new(text), new(Tuple)); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s gives %q and %v, want %q", expr, got, err, want)
		}
	}
}

func serialize(w writable.Writable) []byte {
	var out writable.DataOutput
	w.Write(&out)
	return out.Bytes()
}

func TestTypedTuplesHaveTheBytesAndTextOfTuple(t *testing.T) {
	t.Chdir(t.TempDir())
	a, b := textTable(t, "a", "j\t1\nk\t2\nk\t\xff\n"), textTable(t, "b", "k\tx\nl\ty\n")
	for expr, typed := range map[Expr]writable.Writable{
		Outer(a, b):                        new(Pair[text, text]),
		Outer(b, a, b):                     new(Triple[text, text, text]),
		Outer(Inner(a, b), Override(a, b)): new(Pair[Pair[text, text], text]),
	} {
		var described [2][]string
		for i, value := range []writable.Writable{typed, new(Tuple)} {
			copied := erased.NewLike(value)
			must(t, visit(t, conf.New(), expr, new(ignored), value, func() {
				must(t, decode(new(writable.DataInput), serialize(value), copied))
				described[i] = append(described[i], fmt.Sprintf("%s %s %q %q", value, copied, serialize(value), serialize(copied)))
			}))
		}
		if len(described[0]) != 4 || !slices.Equal(described[0], described[1]) {
			t.Errorf("%T gives\n%s, but Tuple gives\n%s", typed, described[0], described[1])
		}
	}
}

func TestAnAbsentValueOfAPairIsZero(t *testing.T) {
	t.Chdir(t.TempDir())
	var pair Pair[text, ignored]
	var got []string
	must(t, visit(t, conf.New(), Outer(textTable(t, "a", "k\t1\n"), textTable(t, "b", "l\t2\n")), new(text), &pair, func() {
		got = append(got, fmt.Sprintf("%q %t %t", pair.First, pair.HasFirst, pair.HasSecond))
	}))
	if want := []string{`"1" true false`, `"" false true`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMapperMayChangeItsRecord(t *testing.T) {
	t.Chdir(t.TempDir())
	var key text
	var pair Pair[text, text]
	got := ""
	must(t, visit(t, conf.New(), Inner(textTable(t, "a", "k\t1\n"), textTable(t, "b", "k\t2\nk\t3\n")), &key, &pair, func() {
		got += fmt.Sprint(key, pair)
		key[0], pair.First[0] = '?', '?'
	}))
	if want := "k [1,2]k [1,3]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADecreasingOrderAndATableAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	c := conf.New()
	c.Set(comparatorKey, "org.apache.hadoop.io.LongWritable$DecreasingComparator")
	a, b := longTable(t, "a", 3, 1), longTable(t, "b", 2, 1)
	got, err := read(t, c, Outer(a, b), new(writable.Long), new(Tuple))
	if want := []string{"3 [3.0,]", "2 [,2.0]", "1 [1.0,1.0]"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	got, err = read(t, c, a, new(writable.Long), new(writable.Double))
	if want := []string{"3 3.0", "1 1.0"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

// signed orders keys by a setting.
type signed struct{ sign int }

func (s *signed) Configure(c *conf.Configuration) (err error) {
	s.sign, err = c.GetInt("sign", 1)
	return err
}

func (s *signed) Compare(a, b writable.Long) int { return s.sign * a.CompareTo(b) }

func TestASortComparatorServesAJoin(t *testing.T) {
	t.Chdir(t.TempDir())
	expr := Outer(longTable(t, "a", 3, 1), longTable(t, "b", 2, 1))
	for i, class := range []mapreduce.ComparatorClass[writable.Long]{
		mapreduce.ComparatorOf(func() *signed { return new(signed) }),
		mapreduce.ComparatorNamed[writable.Long]("org.apache.hadoop.io.LongWritable$DecreasingComparator"),
	} {
		c := conf.New()
		c.SetInt("sign", -1)
		SetKeyComparator(c, DefineComparator("com.example.Down", class))
		got, err := read(t, c, expr, new(writable.Long), new(Tuple))
		if want := []string{"3 [3.0,]", "2 [,2.0]", "1 [1.0,1.0]"}; err != nil || !slices.Equal(got, want) {
			t.Errorf("class %d: got %q and %v, want %q", i, got, err, want)
		}
	}
}

func TestAValueWithoutItsFlagDoesNotVanish(t *testing.T) {
	for want, value := range map[string]writable.Writable{
		"HasFirst is false": &Pair[text, text]{First: text("a"), Second: text("b")},
		"HasThird is false": &Triple[text, text, writable.Int]{Third: 1, HasFirst: true},
	} {
		var out writable.DataOutput
		value.Write(&out)
		_, err := textform.Append(nil, value)
		if !strings.Contains(fmt.Sprint(out.Err()), want) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v and %v, want %q", out.Err(), err, want)
		}
	}
	if got := NewTriple(text("a"), writable.Int(0), NewPair(text("b"), text(nil))).String(); got != "[a,0,[b,]]" {
		t.Errorf("got %s", got)
	}
}

func TestATableTakesAPointerToAFormat(t *testing.T) {
	if got, want := Table(&input.KeyValueText{}, "a"), Table(input.KeyValueText{}, "a"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// ownSplit has inherited the name of its class.
type ownSplit struct{ input.FileSplit }

type ownFormat struct{ input.KeyValueText }

func (ownFormat) NewSplit() input.Split { return new(ownSplit) }

type unregistered struct{ input.Text }

func TestErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	input.Register("com.example.Own", ownFormat{})
	DefineComparator("com.example.Longs", mapreduce.ComparatorFunc(writable.Long.CompareTo))
	DefineComparator("com.example.Raw", mapreduce.RawComparatorFunc[text](bytes.Compare))
	defer func(size int) { maxGroupSize = size }(maxGroupSize)
	maxGroupSize = 100
	a, twice := textTable(t, "a", "k\t1\n"), textTable(t, "twice", "k\t1\nk\t2\n")
	for _, test := range []struct {
		expr       Expr
		value      writable.Writable
		key, class string
		want       string
		isFinal    bool // Another attempt would be of no use.
	}{
		{expr: "", want: "call join.SetExpr"},
		{expr: "inner(" + a + " x)", want: "want ',' or ')' at offset"},
		{expr: Expr(strings.Repeat("inner(", 1000)), want: "nest more than 100 deep"},
		{expr: Compose("left", input.Text{}, "a"), want: "want tbl, inner, outer or override at offset 0"},
		{expr: Inner(Table(unregistered{}, "a")), want: "a join.unregistered, by a value that is not registered"},
		{expr: Inner(Table(Input{}, "a")), want: "nest the joins instead"},
		{expr: Inner(Table(ownFormat{}, "a")), want: "needs a JavaClass of its own"},
		{expr: Inner(a, Table(input.Text{}, "a,twice")), want: `has 1 and tbl(org.apache.hadoop.mapreduce.lib.input.TextInputFormat,"a,twice") has 2`},
		{expr: Inner(a), key: "mapreduce.join.define.inner", class: "My", want: "reader of its own"},
		{expr: Inner(a), key: comparatorKey, class: "My", want: "join.DefineComparator"},
		{expr: Inner(a), key: comparatorKey, class: "com.example.Longs", want: "takes keys of type *writable.Long", isFinal: true},
		{expr: Inner(a, a), value: new(Pair[text, string]), want: "cannot hold a string"},
		{expr: Inner(a, a, a), value: new(Pair[text, text]), want: "a tuple of 2 values, but the number of sources is 3", isFinal: true},
		{expr: Inner(a, a), value: new(text), want: "but the mapper takes a *writable.Text", isFinal: true},
		{expr: Inner(a), key: comparatorKey, class: "com.example.Raw", want: "compares bytes", isFinal: true},
		{expr: Override(a, a), want: "the mapper's value, which is a tuple, although a table or an override gives plain values", isFinal: true},
		{expr: Inner(Inner(a, a), a), value: new(Pair[Pair[text, writable.Int], text]), isFinal: true,
			want: "the field First.Second of the mapper's value: input.KeyValueText gives keys and values of types *writable.Text and *writable.Text, but those are"},
		{expr: Inner(Inner(a, a), a), value: new(Pair[Pair[text, text], writable.Int]), want: "the field Second of", isFinal: true},
		{expr: Inner(a, longTable(t, "longs", 1)), want: "LongWritable", isFinal: true},
		{expr: Inner(a, textTable(t, "late", "x\t\nz\t\ny\t\n")), want: `late at offset 6: the input of a join is not sorted: the key "y" follows "z"`, isFinal: true},
		{expr: Inner(textTable(t, "long", strings.Repeat("k\t\n", 20))), want: `the values of the key "k" take more than the 100 bytes`, isFinal: true},
		{expr: Inner(slices.Repeat([]Expr{twice}, 64)...), want: "would give more than", isFinal: true},
	} {
		c := conf.New()
		if test.key != "" {
			c.Set(test.key, test.class)
		}
		if test.value == nil {
			test.value = new(Tuple)
		}
		_, err := read(t, c, test.expr, new(text), test.value)
		if !strings.Contains(fmt.Sprint(err), test.want) || test.isFinal && !baddata.Is(err) && !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%.80s: got %v, want %q", test.expr, err, test.want)
		}
	}
}

func TestATuplesFloatsFollowTheJobsJDK(t *testing.T) {
	c := conf.New()
	c.Set(settings.JDKKey, "17")
	printer, err := textform.NewPrinter(c)
	must(t, err)
	float := writable.Float(5.0497541e9)
	want, err := printer.Append([]byte("["), &float)
	must(t, err)
	for _, tuple := range []writable.Writable{
		&Pair[writable.Float, text]{First: float, HasFirst: true},
		&OldTuple{Tuple{[]writable.Writable{&float, new(text)}, []bool{true, false}}},
	} {
		if got, err := printer.Append(nil, tuple); err != nil || string(got) != string(want)+",]" || string(got) == fmt.Sprint(tuple) {
			t.Errorf("%T gives %s and %v, want %s,]", tuple, got, err, want)
		}
	}
}

func sortedLines(count, step int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, "key%09d\tthe value of record %d\n", i*step, i)
	}
	return lines.String()
}

func TestRecordsTakeNoAllocation(t *testing.T) {
	t.Chdir(t.TempDir())
	c := conf.New()
	SetExpr(c, Outer(textTable(t, "a", sortedLines(500, 2)), textTable(t, "b", sortedLines(500, 3))))
	splits, err := Input{}.Splits(t.Context(), c)
	must(t, err)
	for _, value := range []interface {
		writable.Writable
		encoding.TextAppender
	}{new(Tuple), new(Pair[text, text])} {
		reader, err := Input{}.NewRecordReader(t.Context(), c, splits[0], new(text), value)
		must(t, err)
		var out writable.DataOutput
		line := make([]byte, 0, 200)
		allocs := testing.AllocsPerRun(500, func() {
			_, _ = reader.Next()
			_, _ = value.AppendText(line)
			out.Reset(line)
			value.Write(&out)
		})
		if must(t, reader.Close()); allocs != 0 {
			t.Errorf("%T: %v allocations for each record", value, allocs)
		}
	}
}

// BenchmarkJoin has the reading of the same tables, with no join, for a peer.
func BenchmarkJoin(b *testing.B) {
	b.Chdir(b.TempDir())
	const count = 500_000
	expr := Outer(textTable(b, "a", sortedLines(count, 2)), textTable(b, "b", sortedLines(count, 3)))
	run := func(name string, body func(b *testing.B)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				body(b)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(2*count*b.N), "ns/input-record")
		})
	}
	run("Pair", func(b *testing.B) { must(b, visit(b, conf.New(), expr, new(text), new(Pair[text, text]), func() {})) })
	run("Tuple", func(b *testing.B) { must(b, visit(b, conf.New(), expr, new(text), new(Tuple), func() {})) })
	run("NoJoin", func(b *testing.B) {
		c := conf.New()
		must(b, input.AddPaths(c, "a,b"))
		splits, err := input.KeyValueText{}.Splits(b.Context(), c)
		must(b, err)
		for _, split := range splits {
			reader, err := input.KeyValueText{}.NewRecordReader(b.Context(), c, split, new(text), new(text))
			for ok := err == nil; ok; {
				ok, err = reader.Next()
			}
			must(b, errors.Join(err, reader.Close()))
		}
	})
}

func FuzzExpr(f *testing.F) {
	f.Add(string(Inner(Table(input.Text{}, "a"), Outer(Table(input.Text{}, "b")))), "a\\\"\n*")
	f.Fuzz(func(t *testing.T, expr, path string) {
		if root, err := parse(expr); err == nil {
			if _, err := parse(root.text); err != nil {
				t.Errorf("%q is parsed, but not its part %q: %v", expr, root.text, err)
			}
		}
		if table, err := parse(string(Table(input.Text{}, path))); err != nil || table.paths != path {
			t.Errorf("the path %q gives %+v and %v", path, table, err)
		}
	})
}

// FuzzReadFields checks that what is read can be written, and then reads alike.
func FuzzReadFields(f *testing.F) {
	pair := &Pair[text, Pair[writable.Int, text]]{First: text("a"), HasFirst: true, HasSecond: true}
	f.Add(serialize(pair))
	path, _ := filesystem.ParsePath("/a")
	f.Add(serialize(&Split{[]input.Split{input.NewFileSplit(path, 0, 1), new(Split)}}))
	f.Add([]byte(strings.Repeat("\x01\x01\x32"+tupleClass, 200)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, value := range []writable.Writable{new(Tuple), erased.NewLike(pair), new(Split)} {
			if decode(new(writable.DataInput), data, value) != nil {
				continue
			}
			again := erased.NewLike(value)
			if err := decode(new(writable.DataInput), serialize(value), again); err != nil || len(serialize(again)) != len(serialize(value)) {
				t.Errorf("%v becomes %v: %v", value, again, err)
			}
		}
	})
}
