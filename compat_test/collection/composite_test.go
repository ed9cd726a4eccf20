package collection

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
)

// This file is the twin of java/CompositeProbe.java.

type definedWord string

// loose has the methods that the ports below share. Each spells equals in another way.
type loose struct {
	word   string
	number int
}

func (l loose) HashCode() int32  { return java.HashCode(l.word) }
func (l loose) ToString() string { return fmt.Sprint(l.word, l.number) }

type (
	ofAny     struct{ loose }
	ofPointer struct{ loose }
	ofGo      struct{ loose }
)

func (l ofAny) Equals(other any) bool             { return l.word == other.(ofAny).word }
func (l *ofPointer) Equals(other *ofPointer) bool { return l.word == other.word }
func (l ofGo) Equal(other *ofGo) bool             { return l.word == other.word }

func setOf[K any](key func(row []string) K) func(rows [][]string) string {
	return func(rows [][]string) string {
		var set collection.HashSet[K]
		for _, row := range rows {
			set.Add(key(row))
		}
		return fmt.Sprint(set.String(), " ", set.HashCode())
	}
}

func orders(rows [][]string) string {
	var entries []collection.Entry[string, float64]
	values := []float64{0, math.NaN(), math.Copysign(0, -1), 1.5, math.Inf(-1), -2, math.Inf(1)}
	for i, row := range rows {
		entries = append(entries, collection.Entry[string, float64]{Key: row[0], Value: values[i%len(values)]})
	}
	byValue := collection.Reversed(collection.ComparingByValue[string, float64]())
	slices.SortStableFunc(entries, collection.ThenComparing(byValue, collection.ComparingByKey[string, float64]()))
	return collection.ToString(slices.Values(entries))
}

var compositeKinds = []struct {
	name string
	port func(rows [][]string) string
}{
	{"orders", orders},
	{"list", setOf(func(row []string) []string { return row })},
	{"word", setOf(func(row []string) definedWord { return definedWord(row[0]) })},
	{"word", setOf(func(row []string) []byte { return []byte(row[0]) })},
	{"pair", setOf(func(row []string) [2]definedWord { return [2]definedWord{definedWord(row[0]), definedWord(row[1])} })},
	{"objects", setOf(func(row []string) []any { return []any{row[0], -int64(len(row)), nil, []float64{0.5}} })},
	{"set", setOf(func(row []string) *collection.HashSet[string] { return collection.NewHashSetFrom(slices.Values(row)) })},
	{"treeSet", setOf(func(row []string) *collection.TreeSet[string] { return collection.NewTreeSetFrom(slices.Values(row)) })},
	{"entry", setOf(func(row []string) collection.Entry[string, int] {
		return collection.Entry[string, int]{Key: row[0], Value: len(row)}
	})},
	{"map", setOf(func(row []string) *collection.TreeMap[string, string] {
		m := collection.NewTreeMap[string, string]()
		m.Put(row[0], row[1])
		return m
	})},
	{"loose", setOf(func(row []string) ofAny { return ofAny{loose{row[0], len(row)}} })},
	{"loose", setOf(func(row []string) ofPointer { return ofPointer{loose{row[0], len(row)}} })},
	{"loose", setOf(func(row []string) *ofPointer { return &ofPointer{loose{row[0], len(row)}} })},
	{"loose", setOf(func(row []string) ofGo { return ofGo{loose{row[0], len(row)}} })},
	{"looseList", setOf(func(row []string) []ofPointer { return []ofPointer{{loose{row[0], len(row)}}} })},
}

func TestCompositeKeysAreOrderedAsOnTheJVM(t *testing.T) {
	type question struct {
		Kind string
		Rows []string
	}
	r, words := rand.New(rand.NewPCG(1, 2)), strings.Fields("Aa BB tea milk é 😀 ～")
	rows, lines := make([][]string, 40), make([]string, 40)
	for i := range rows {
		for range 2 + r.IntN(2) {
			rows[i] = append(rows[i], words[r.IntN(len(words))])
		}
		lines[i] = strings.Join(rows[i], " ")
	}
	var questions []question
	for _, kind := range compositeKinds {
		questions = append(questions, question{kind.name, lines})
	}
	probe := hadoop.Probe{Class: "CompositeProbe", Extras: []string{"collection"}}
	for i, want := range hadoop.Recorded[string](t, probe, "composites", questions) {
		if got := compositeKinds[i].port(rows); got != want {
			t.Errorf("%d, %s:\n got %s\nwant %s", i, compositeKinds[i].name, got, want)
		}
	}
}
