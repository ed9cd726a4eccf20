package collection

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
)

var probe = hadoop.Probe{Class: "CollectionProbe", Extras: []string{"collection"}}

// A script is a sequence of operations on one collection. Both sides draw each step's operation, key and
// value from a java.util.Random with the same seed, so a long script is a short question.
type script struct {
	Kind       string // the collection's class
	Type       string // the class of its keys
	Coarse     bool   // It is sorted by four bits of the hash, so that many keys tie.
	Keys       []any
	Operations string // to draw from, with spaces between them
	Seed       int64
	Steps      int
	Verbose    bool

	keyType keyType
}

// An outcome covers each step's result, and the collection's text after each step.
type outcome struct {
	Digest int32
	Trace  []string // only for a verbose script
}

// A kind's common operations come several times as often as its rare ones, most of which empty it.
type kind struct {
	name, common, rare string
	sorted             bool
}

const (
	onMaps  = "put putIfAbsent merge compute computeIfAbsent computeIfPresent replace get size remove putInLoop removeInLoop"
	onSets  = "add add contains containsAll remove addInLoop removeInLoop"
	inBulk  = "removeIf iterate clear new "
	onViews = "head tail sub descend descend"
)

var kinds = []kind{
	{"HashMap", onMaps + " putInCompute", inBulk + "sized copy putAll", false},
	{"HashSet", onSets, inBulk + "sized from addAll removeAll retainAll", false},
	{"HashMap", "put merge remove", "iterate iterate sized putAll", false},
	{"TreeMap", onMaps + " near near pollFirst pollLast", inBulk + "copy putAll clearHead " + onViews, true},
	{"TreeSet", onSets + " near pollFirst pollLast", inBulk + "from addAll iterateBack " + onViews, true},
	{"PriorityQueue", "add add add contains remove peek poll addInLoop removeInLoop", inBulk + "from copy addAll", true},
	{"LinkedHashMap", onMaps, inBulk + "putAll", false},
	{"LinkedHashSet", onSets, inBulk + "addAll removeAll", false},
}

func drawScripts(r *rand.Rand, count, maxKeys, steps int) (scripts []script) {
	for len(scripts) < count {
		k, t := kinds[len(scripts)%len(kinds)], keyTypes[r.IntN(len(keyTypes))]
		if k.sorted && t.traits&unordered != 0 {
			continue
		}
		operations := strings.Fields(k.common)[:1]
		for _, operation := range strings.Fields(k.common) {
			operations = append(operations, slices.Repeat([]string{operation}, r.IntN(3)*r.IntN(4))...)
		}
		for _, operation := range strings.Fields(k.rare) {
			if r.IntN(3) == 0 {
				operations = append(operations, operation)
			}
		}
		if slices.ContainsFunc(operations, func(o string) bool { return o == "head" || o == "tail" || o == "sub" }) {
			// Java can miss a removal next to the end of a range, where we panic.
			operations = slices.DeleteFunc(operations, func(o string) bool { return o == "removeInLoop" })
		}
		scripts = append(scripts, script{
			Kind: k.name, Type: t.name, Coarse: k.sorted && r.IntN(2) == 0, Keys: t.drawKeys(r, 1+r.IntN(maxKeys)),
			Operations: strings.Join(operations, " "), Seed: r.Int64N(1e6), Steps: steps, keyType: t,
		})
	}
	return scripts
}

func TestScriptsEndAsOnTheJVM(t *testing.T) {
	scripts := drawScripts(rand.New(rand.NewPCG(1, 2)), 64, 70, 600)
	for i, want := range hadoop.Recorded[outcome](t, probe, "scripts", scripts) {
		if s := scripts[i]; s.keyType.run(s).Digest != want.Digest {
			t.Errorf("script %d, on a %s of %s, differs: TestRandomScripts, a live test, shows the step", i+1, s.Kind, s.Type)
		}
	}
}

// A machine is the probe's twin.
type machine[K any] struct {
	script
	keys   []K
	hash   func(K) int32
	floats bool

	random *java.Random
	key    K
	value  int32
	m      anyMap[K] // nil if the script is on c
	c      anyCollection[K]
}

func (m *machine[K]) run() (o outcome) {
	m.random = java.NewRandom(m.Seed)
	m.create()
	operations := strings.Fields(m.Operations)
	for range m.Steps {
		operation := operations[m.intN(len(operations))]
		m.key, m.value = m.anyKey(), m.random.NextIntN(100)
		result := m.attempt(operation)
		line := fmt.Sprintf("%s %s %d: %v %s", operation, m.show(m.key), m.value, result, m.contents())
		if m.Verbose {
			o.Trace = append(o.Trace, line)
		}
		o.Digest = 31*o.Digest + java.HashCode(line)
	}
	return o
}

func (m *machine[K]) attempt(operation string) (result any) {
	defer func() {
		cause := recover()
		err, _ := cause.(error)
		if errors.Is(err, collection.ErrIllegalArgument) || errors.Is(err, collection.ErrConcurrentModification) {
			result, _, _ = strings.Cut(err.Error(), ":")
		} else if cause != nil {
			panic(cause)
		}
	}()
	if m.m != nil {
		return m.onMap(operation)
	}
	return m.onCollection(operation)
}

func (m *machine[K]) create() {
	var order func(a, b K) int
	if m.Coarse {
		order = func(a, b K) int { return int(m.hash(a)&15 - m.hash(b)&15) }
	}
	switch m.Kind {
	case "HashMap":
		m.m = new(collection.HashMap[K, int32])
	case "LinkedHashMap":
		m.m = collection.NewLinkedHashMap[K, int32]()
	case "TreeMap":
		m.m = collection.NewTreeMapFunc[K, int32](order)
	case "HashSet":
		m.c = collection.NewHashSet[K]()
	case "LinkedHashSet":
		m.c = collection.NewLinkedHashSet[K]()
	case "TreeSet":
		m.c = collection.NewTreeSetFunc(order)
	case "PriorityQueue":
		m.c = queue[K]{collection.NewPriorityQueueFunc(order)}
	}
}

func (m *machine[K]) intN(n int) int { return int(m.random.NextIntN(int32(n))) }
func (m *machine[K]) anyKey() K      { return m.keys[m.intN(len(m.keys))] }
func (m *machine[K]) chance() bool   { return m.random.NextIntN(100) < m.value }

func (m *machine[K]) anySize() (capacity int, loadFactor float32) {
	return m.intN(int(m.value) + 1), float32(1+m.intN(80)) / 20
}

func (m *machine[K]) someKeys() iter.Seq[K] {
	some := make([]K, m.intN(int(m.value)+1))
	for i := range some {
		some[i] = m.anyKey()
	}
	return slices.Values(some)
}

func (m *machine[K]) show(key K) string {
	if m.floats {
		return fmt.Sprint(m.hash(key))
	}
	list := collection.ToString(slices.Values([]K{key}))
	return list[1 : len(list)-1]
}

func (m *machine[K]) showEntry(e collection.Entry[K, int32]) string {
	if m.floats {
		return fmt.Sprint(m.show(e.Key), "=", e.Value)
	}
	return e.String()
}

func (m *machine[K]) keyOrNull(key K, found bool) string { return orNull(m.show(key), found) }

func (m *machine[K]) entryOrNull(e collection.Entry[K, int32], found bool) string {
	return orNull(m.showEntry(e), found)
}

func (m *machine[K]) contents() string {
	switch {
	case m.m != nil && m.floats:
		return showAll(m.m.EntrySet(), m.showEntry)
	case m.m != nil:
		return m.m.String()
	case m.floats:
		return showAll(m.c.All(), m.show)
	}
	return m.c.String()
}

func showAll[E any](all iter.Seq[E], show func(E) string) string {
	var texts []string
	for e := range all {
		texts = append(texts, show(e))
	}
	return list(texts...)
}

func list(texts ...string) string { return "[" + strings.Join(texts, ", ") + "]" }

func orNull[T any](v T, found bool) string {
	if !found {
		return "null"
	}
	return fmt.Sprint(v)
}

// iterate removes some elements by the iterator, and returns all that it gave.
func iterate[E any](it *collection.Iterator[E], show func(E) string, chance func() bool) string {
	var seen strings.Builder
	for it.HasNext() {
		seen.WriteString(show(it.Next()) + " ")
		if chance() {
			it.Remove()
		}
	}
	return seen.String()
}

// meddle changes the collection in one round of a loop over it, and counts the rounds.
func (m *machine[K]) meddle(all iter.Seq[K], size int, change func()) (rounds int) {
	for range all {
		if rounds++; rounds == size-int(m.value%4) {
			change()
		}
	}
	return rounds
}
