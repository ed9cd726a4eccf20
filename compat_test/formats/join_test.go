package formats

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/join"
)

const (
	exprKey       = "mapreduce.join.expr"
	comparatorKey = "mapreduce.join.keycomparator"
)

var _ = join.DefineComparator("ReadProbe$AnyCase", mapreduce.ComparatorFunc(func(a, b writable.Text) int {
	return strings.Compare(strings.ToLower(string(a)), strings.ToLower(string(b)))
}))

func TestJoins(t *testing.T) {
	questions := draw(t, rand.New(rand.NewPCG(1, 0)), 7, flatJoin, nestedJoin)
	compareReadings(t, questions, hadoop.Recorded[result](t, readProbe, "joins", questions))
}

// joinMaker draws the tables of a join.
type joinMaker struct {
	reading
	t      *testing.T
	random *rand.Rand
	old    bool
	parts  int
	tables int
}

func newJoinMaker(t *testing.T, random *rand.Rand, old bool) *joinMaker {
	m := &joinMaker{t: t, random: random, old: old, parts: 1}
	m.reading = reading{Format: newLibrary + "join.CompositeInputFormat", Files: files{}, Conf: setting{}, WithText: true, key: new(writable.Text), value: new(join.Tuple)}
	if old {
		m.Format, m.value = oldPackage+"join.CompositeInputFormat", new(join.OldTuple)
	}
	return m
}

func randomJoinMaker(t *testing.T, random *rand.Rand) *joinMaker {
	m := newJoinMaker(t, random, random.IntN(2) == 0)
	m.parts = 1 + random.IntN(2)
	if random.IntN(3) == 0 {
		m.Conf[comparatorKey] = "ReadProbe$AnyCase"
	}
	return m
}

// table returns the expression of a new table, whose parts have at least minKeys keys, with
// at most maxValues values each.
func (m *joinMaker) table(minKeys, maxValues int, mayBeBinary bool) string {
	m.tables++
	isBinary := mayBeBinary && m.random.IntN(3) == 0
	for part := range m.parts {
		keys := m.random.Perm(4)[:minKeys+m.random.IntN(5-minKeys)]
		slices.Sort(keys)
		var lines string
		var records []writable.Writable
		for _, number := range keys {
			for range 1 + m.random.IntN(maxValues) {
				key := string(rune('a' + number))
				if m.Conf[comparatorKey] != "" {
					key = pick(m.random, key, strings.ToUpper(key))
				}
				value := m.random.IntN(100)
				lines += fmt.Sprint(key, "\t", value, pick(m.random, "", "", "", "é", "\xff"), "\n")
				records = append(records, new(writable.Text(key)), new(writable.Int(value)))
			}
		}
		name := fmt.Sprintf("t%d/part%d", m.tables, part)
		if m.Files[name] = hadoop.Bytes(lines); isBinary {
			m.Files[name] = sequenceFile(m.t, seqfile.Options{}, new(writable.Text), new(writable.Int), records...)
		}
	}
	format := "KeyValueTextInputFormat"
	if isBinary {
		format = "SequenceFileInputFormat"
	}
	// Hadoop sorts the matches of a pattern, but not the files of a local directory.
	return fmt.Sprintf(`tbl(%s,"DIR/t%d/*")`, inputClass(m.old, format), m.tables)
}

func (m *joinMaker) join(op string, source func(i int) string) string {
	var sources []string
	for i := range 1 + m.random.IntN(3) {
		sources = append(sources, source(i))
	}
	return op + "(" + strings.Join(sources, pick(m.random, ",", " , ", ",\n\t")) + ")"
}

// flatJoin has repeated keys, empty parts, and now and then too few of them.
func flatJoin(t *testing.T, random *rand.Rand) reading {
	m := randomJoinMaker(t, random)
	op := pick(random, "inner", "outer", "outer", "override")
	minKeys := 0
	if op == "override" {
		m.value = new(writable.Text)
		minKeys = 1 // The new API fails if all are empty.
	}
	m.Conf[exprKey] = m.join(op, func(int) string {
		if random.IntN(20) == 0 {
			m.parts++
		}
		return m.table(minKeys, 3, op != "override")
	})
	return m.reading
}

// nestedJoin avoids the cases of TestWhereHadoopLosesJoinedRecords.
func nestedJoin(t *testing.T, random *rand.Rand) reading {
	m := randomJoinMaker(t, random)
	var source func(depth int) string
	source = func(depth int) string {
		switch {
		case depth == 0 || depth < 3 && random.IntN(3) == 0:
			return m.join(pick(random, "inner", "outer"), func(int) string { return source(depth + 1) })
		case m.old && random.IntN(3) == 0:
			return m.join("override", func(int) string { return m.table(1, 1, false) })
		}
		return m.table(1, 1, true)
	}
	m.Conf[exprKey] = source(0)
	return m.reading
}

// A tuple has a bit for each source, and those beyond 64 are written in another way.
func TestAJoinOfManySources(t *testing.T) {
	m := newJoinMaker(t, nil, false)
	m.Files = files{"a": "k\t1\n", "b": "l\t2\n"}
	m.Conf[exprKey] = "outer("
	for i := range 75 {
		m.Conf[exprKey] += fmt.Sprintf(`tbl(%s,"DIR/%c"),`, inputClass(false, "KeyValueTextInputFormat"), "aab"[i%3])
	}
	m.Conf[exprKey] += ")"
	questions := []reading{m.reading}
	compareReadings(t, questions, hadoop.Recorded[result](t, readProbe, "join-wide", questions))
}

func TestAJoinInDecreasingOrder(t *testing.T) {
	var questions []reading
	for _, old := range []bool{false, true} {
		m := newJoinMaker(t, nil, old)
		m.key, m.Conf[comparatorKey] = new(writable.Long), "org.apache.hadoop.io.LongWritable$DecreasingComparator"
		for name, first := range map[string]writable.Long{"a": 3, "b": 2} {
			m.Files[name] = sequenceFile(t, seqfile.Options{}, m.key, m.key, &first, &first, new(writable.Long(-1)), &first)
		}
		m.Conf[exprKey] = fmt.Sprintf(`outer(tbl(%s,"DIR/a"),tbl(%[1]s,"DIR/b"))`, inputClass(old, "SequenceFileInputFormat"))
		questions = append(questions, m.reading)
	}
	compareReadings(t, questions, hadoop.Recorded[result](t, readProbe, "join-decreasing", questions))
}

func TestExpressions(t *testing.T) {
	var questions []reading
	for _, expr := range []string{
		`inner(tbl(F,"DIR/a"),tbl(F,"DIR/b"),)`, "outer ( tbl ( F , \"DIR/a\" ) / comment (\n)", `inner(tbl("F","DIR/a,DIR/b"))`,
		`inner(tbl(F,"DIR/\141"),tbl(F,"DIR/\q\"\t\400"))`, `inner(tbl(F,"DIR/{a,b}"),tbl(F,"DIR/a"))`,
		``, `inner(tbl(F,"DIR/a")`, `inner(tbl(F,"DIR/a")))`, `inner()`, `left(tbl(F,"DIR/a"))`, `INNER(tbl(F,"DIR/a"))`, `inner(tbl(F,'DIR/a'))`,
		`inner(tbl(F,DIR/a))`, `inner(tbl(F))`, `inner(tbl(no.Such,"DIR/a"))`, `inner(tbl(F,"DIR/a") tbl(F,"DIR/b"))`, `inner(tbl(F,"DIR/a))`,
		`inner(tbl(F,"DIR/none"))`, `inner(tbl(F,""))`, `inner(,tbl(F,"DIR/a"))`,
	} {
		m := newJoinMaker(t, nil, false)
		m.Files, m.SplitsOnly = files{"a": "1", "b": "22", "q\"\t 0": "333"}, true
		m.Conf[exprKey] = strings.ReplaceAll(expr, "F", inputClass(false, "KeyValueTextInputFormat"))
		questions = append(questions, m.reading)
	}
	compareReadings(t, questions, hadoop.Recorded[result](t, readProbe, "join-expressions", questions))
}

// Each of these is a difference that docs/joins.md lists.
func TestWhereHadoopLosesJoinedRecords(t *testing.T) {
	tables := files{"twice": "k\t1\nk\t2\n", "once": "k\tx\n", "empty": "", "unsorted": "l\t1\nk\t2\n"}
	tests := []struct{ expr, java, ours string }{
		{"inner(twice,inner(once,once))", "[[1,[x,x]]]", "[[1,[x,x]] [2,[x,x]]]"},
		{"outer(twice,inner(once,once))", "[[1,[x,x]] [2,]]", "[[1,[x,x]] [2,[x,x]]]"},
		{"inner(inner(twice,once),twice)", "[[[1,x],1] [[1,x],2] [[2,x],1] [[2,x],2]]", "[[[1,x],1] [[1,x],2] [[2,x],1] [[2,x],2]]"}, // alike
		{"inner(once,override(once,twice))", "NullPointerException", "[[x,1] [x,2]]"},
		{"outer(once,inner(empty,empty))", "NullPointerException", "[[x,]]"},
		{"inner(unsorted,once)", "[]", `DIR/unsorted at offset 4: the input of a join is not sorted: the key "k" follows "l"`},
	}
	var questions []reading
	for _, test := range tests {
		m := newJoinMaker(t, nil, false)
		m.Files, m.Conf[exprKey] = tables, test.expr
		for name := range tables {
			m.Conf[exprKey] = strings.ReplaceAll(m.Conf[exprKey], name, fmt.Sprintf(`tbl(%s,"DIR/%s")`, inputClass(false, "KeyValueTextInputFormat"), name))
		}
		questions = append(questions, m.reading)
	}
	for i, answer := range hadoop.Recorded[result](t, readProbe, "join-differences", questions) {
		if java, ours := answer.texts(), questions[i].read(t).texts(); java != tests[i].java || !strings.Contains(ours, tests[i].ours) {
			t.Errorf("%s: Hadoop gives %s, and we give %s", tests[i].expr, java, ours)
		}
	}
}

// repeatedJoin nests joins of tables with repeated keys, and is now and then a table alone.
func repeatedJoin(t *testing.T, random *rand.Rand) reading {
	m := newJoinMaker(t, random, random.IntN(2) == 0)
	var source func(depth int) string
	source = func(depth int) string {
		switch {
		case depth == 0 || depth < 2 && random.IntN(2) == 0:
			return m.join(pick(random, "inner", "outer"), func(int) string { return source(depth + 1) })
		case m.old && random.IntN(4) == 0:
			return m.join("override", func(int) string { return m.table(1, 2, false) })
		}
		return m.table(1, 1+random.IntN(2), false)
	}
	if random.IntN(8) == 0 {
		m.Conf[exprKey], m.value = m.table(2, 2, false), new(writable.Text)
	} else {
		m.Conf[exprKey] = source(0)
	}
	return m.reading
}

func TestAJoinWarnsOfOtherRecords(t *testing.T) {
	questions := draw(t, rand.New(rand.NewPCG(1, 0)), 12, repeatedJoin)
	compareWarnings(t, questions, hadoop.Recorded[result](t, readProbe, "join-warnings", questions))
}

// compareWarnings wants a warning if, and only if, the records are not Hadoop's.
func compareWarnings(t *testing.T, questions []reading, answers []result) {
	t.Helper()
	warned := 0
	for i, q := range questions {
		got, warnings := q.readAndWarn(t)
		warned += strings.Count(warnings, differs)
		if ours, java := got.texts(), answers[i].texts(); got.Error != "" || (ours != java) != strings.Contains(warnings, differs) {
			t.Errorf("%s on %q:\n got %s\nwant %s\n%s", q.Conf[exprKey], q.Files, ours, java, warnings)
		}
	}
	if warned == 0 {
		t.Error("no question brings out a difference")
	}
}
