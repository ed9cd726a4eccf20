package mapreduce_test

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

var modelSeeds = flag.Int("model.seeds", 60, "how many random jobs to compare with the model")

// The engine guesses orders, hashes keys, counts repeats, spills and merges. None of that
// may show: a job must write what one stable sort and one pass over it give.
func TestEngineAgreesWithANaiveModel(t *testing.T) {
	for seed := range *modelSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(uint64(seed), 12))
			m := newRandomJob(r)
			job := newJob(t, define(m.setUp), files{"in": m.input()}, m.settings...)
			got := job.succeed()

			want, groups := m.naiveOutput()
			for name := range want {
				if got[name] != want[name] {
					t.Errorf("%s differs from the model's in the job\n%v", name, m)
				}
			}
			if got := job.Counters().Value(counters.TaskGroup, counters.ReduceInputGroups); got != groups {
				t.Errorf("counted %d groups, want %d, in the job\n%v", got, groups, m)
			}
		})
	}
}

type modelRecord struct {
	key       randomKey
	value     string
	partition int
}

// randomJob is a job with its records and its settings.
type randomJob struct {
	records  []modelRecord
	reducers int
	settings []string

	order keyOrder
	// form is how the engine is told of the order: as a function, raw, or with a prefix.
	form string
	// grouping may be nil.
	grouping func(a, b randomKey) int
	groupsBy string
	combines bool
	// valuesToRead is how many of a group the reducer reads.
	valuesToRead int
}

const modelLineSize = 8

func newRandomJob(r *rand.Rand) *randomJob {
	randomKeyFields = nil
	var values [][]keyField
	for range 1 + r.IntN(maxKeyFields) {
		t := fieldTypes[r.IntN(len(fieldTypes))]
		randomKeyFields, values = append(randomKeyFields, t), append(values, randomValues(r, t))
	}
	m := &randomJob{
		records:      make([]modelRecord, 4000+r.IntN(16_000)),
		reducers:     1 + r.IntN(3),
		order:        randomOrder(r, values),
		form:         []string{"function", "function", "function", "raw", "prefix"}[r.IntN(5)],
		valuesToRead: []int{1, 3, 1 << 30, 1 << 30}[r.IntN(4)],
	}
	switch r.IntN(6) {
	case 0:
		m.groupsBy, m.grouping = "the first field", m.order[:1].Compare
	case 1:
		m.groupsBy, m.grouping = "nothing", func(_, _ randomKey) int { return 1 }
	case 2, 3:
		m.combines, m.valuesToRead = true, 1<<30
	}

	sameValues := r.IntN(2) == 0
	for i := range m.records {
		record := &m.records[i]
		for f := range values {
			record.key[f] = values[f][r.IntN(len(values[f]))]
		}
		record.value = strconv.Itoa(i) + ","
		if sameValues {
			record.value = "1,"
		}
		record.partition = m.partitionOf(record.key, nil, m.reducers)
	}

	// Maps are numbered largest first, so the last split must not be the longest.
	splitSize := len(m.records)*modelLineSize/[]int{1, 1, 2, 3, 30}[r.IntN(5)] + 1
	m.settings = []string{
		fmt.Sprint("mapreduce.job.reduces=", m.reducers),
		fmt.Sprint("mapreduce.input.fileinputformat.split.maxsize=", splitSize),
		fmt.Sprint("howdah.local.memory.mb=", []int{1, 1, 2, 8, 64}[r.IntN(5)]),
		fmt.Sprint("mapreduce.task.io.sort.factor=", 2+r.IntN(6)),
		fmt.Sprint("mapreduce.local.map.tasks.maximum=", 1+r.IntN(3)),
	}
	return m
}

func (m *randomJob) String() string {
	var types []string
	for _, t := range randomKeyFields {
		types = append(types, t.name)
	}
	return fmt.Sprintf("keys of %v\nsorted by %q as a %s\ngrouped by %q, combined: %t, %d values read\nwith %q",
		types, []orderedField(m.order), m.form, m.groupsBy, m.combines, m.valuesToRead, m.settings)
}

// input has the number of each record on a line.
func (m *randomJob) input() string {
	var lines []byte
	for i := range m.records {
		lines = fmt.Appendf(lines, "%0*d\n", modelLineSize-1, i)
	}
	return string(lines)
}

// partitionOf keeps together the keys that the job's order ties.
func (m *randomJob) partitionOf(key randomKey, _ text, reducers int) int {
	return (1 + m.order[:1].Compare(key, m.records[0].key)) % reducers
}

func (m *randomJob) setUp(job *mapreduce.Spec[randomKey, text]) {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[randomKey, text], line, _ text) error {
		i, err := strconv.Atoi(string(line))
		if err != nil {
			return err
		}
		return ctx.Write(m.records[i].key, text(m.records[i].value))
	}))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(m.partitionOf))
	switch m.form {
	case "function":
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(m.order.Compare))
	case "raw":
		job.SetSortComparatorClass(mapreduce.RawComparatorFunc[randomKey](m.order.compareRaw))
	case "prefix":
		job.SetSortComparatorClass(mapreduce.ComparatorOf(func() prefixedOrder { return prefixedOrder{m.order, m.records[1].key} }))
	}
	if m.grouping != nil {
		job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(m.grouping))
	}
	if m.combines {
		job.SetCombinerClass(mapreduce.ReducerFunc(joinUnderFirstKey))
	}
	job.SetReducerClass(mapreduce.ReducerFunc(m.reduce))
}

func joinUnderFirstKey(ctx *mapreduce.Context[randomKey, text], key *randomKey, values textValues) error {
	first := *key
	var all text
	for value := range values.All() {
		all = append(all, value...)
	}
	return ctx.Write(first, all)
}

func (m *randomJob) reduce(ctx *mapreduce.Context[text, writable.Null], key *randomKey, values textValues) error {
	var group []modelRecord
	for value := range values.All() {
		group = append(group, modelRecord{key: *key, value: string(value)})
		*key = randomKey{} // Hadoop reads the key anew with each value.
		if len(group) == m.valuesToRead {
			break
		}
	}
	return ctx.Write(text(m.describe(group)), writable.Null{})
}

// describe shows each value, and each change of the key that no combiner can hide.
func (m *randomJob) describe(group []modelRecord) string {
	var line strings.Builder
	for i, record := range group {
		if i == 0 || !m.combines && record.key != group[i-1].key {
			fmt.Fprint(&line, record.key)
		}
		line.WriteString(record.value)
	}
	return line.String()
}

// naiveOutput is MapReduce with no engine.
func (m *randomJob) naiveOutput() (parts files, groups int64) {
	grouping := m.grouping
	if grouping == nil {
		grouping = m.order.Compare
	}
	records := slices.Clone(m.records)
	slices.SortStableFunc(records, func(a, b modelRecord) int {
		return cmp.Or(cmp.Compare(a.partition, b.partition), m.order.Compare(a.key, b.key))
	})

	lines := make([][]byte, m.reducers)
	for len(records) > 0 {
		n, partition := 1, records[0].partition
		for n < len(records) && records[n].partition == partition && grouping(records[n-1].key, records[n].key) == 0 {
			n++
		}
		lines[partition] = fmt.Appendln(lines[partition], m.describe(records[:min(n, m.valuesToRead)]))
		records = records[n:]
		groups++
	}
	parts = files{}
	for partition, data := range lines {
		parts[fmt.Sprintf("part-r-%05d", partition)] = string(data)
	}
	return parts, groups
}

// No two keys tie when the map sorts them, so the engine is inclined to believe that none do.
func TestKeysThatACombinerMakesUpAreGrouped(t *testing.T) {
	alsoInUpperCase := func(ctx *textContext, key *text, _ textValues) error {
		return errors.Join(ctx.Write(*key, text("1")), ctx.Write(bytes.ToUpper(*key), text("2")))
	}
	job := newJob(t, define(func(job *textSpec) {
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return bytes.Compare(bytes.ToLower(a), bytes.ToLower(b)) }))
		job.SetCombinerClass(mapreduce.ReducerFunc(alsoInUpperCase))
		job.SetReducerClass(mapreduce.ReducerFunc(join))
	}), files{"in": "b\na\n"})

	lines := strings.Fields(job.succeed()["part-r-00000"])
	if len(lines) != 4 || lines[1] != "12" || lines[3] != "12" {
		t.Errorf("got %q, want two groups with the values 1 and 2", lines)
	}
}
