package compat

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
)

var writableContainerProbe = hadoop.Probe{Class: "WritableContainerProbe", MinJDK: 19}

// The twins of the probe's subclasses.
type (
	writableTags struct {
		writable.Array[writable.Text, *writable.Text]
	}
	writableGrid struct {
		writable.TwoDArray[writable.Int, *writable.Int]
	}
	writableCell struct{ writable.Generic[writableCell] }
)

func (writableTags) JavaClass() string { return "WritableContainerProbe$Tags" }
func (writableGrid) JavaClass() string { return "WritableContainerProbe$Grid" }
func (writableCell) JavaClass() string { return "WritableContainerProbe$Cell" }

func (writableCell) Types() []writable.Writable {
	return []writable.Writable{new(writable.Text), new(writable.Long), new(writableTags), new(writable.Map)}
}

func init() {
	writable.Register[writableTags]()
	writable.Register[writableGrid]()
	writable.Register[writableCell]()
}

type (
	// writableNode is a value in the notation of WritableContainerProbe.parse.
	writableNode struct {
		Type  string         `json:"type"`
		Value string         `json:"value,omitempty"`
		Items []writableNode `json:"items,omitempty"`
	}
	writableContainerQuestion struct {
		Node   writableNode `json:"node"`
		Hash   bool         `json:"hash,omitempty"`
		String bool         `json:"string,omitempty"`
	}
	writableContainerAnswer struct {
		Class, Bytes, Reread string
		Hash                 int32
		String               hadoop.Bytes
	}
)

func writableLeaf(name string, value any) writableNode {
	return writableNode{Type: name, Value: fmt.Sprint(value)}
}

func writableText(s string) writableNode { return writableLeaf("Text", writableHex(s)) }
func writableInt(n int) writableNode     { return writableLeaf("Int", n) }

func writableOf(name string, items ...writableNode) writableNode {
	return writableNode{Type: name, Items: items}
}

// writablePuts returns a map of keys and values in turn.
func writablePuts(name string, items ...writableNode) writableNode {
	m := writableOf(name)
	for pair := range slices.Chunk(items, 2) {
		m.Items = append(m.Items, writableOf("put", pair...))
	}
	return m
}

// writableSet returns a map from n keys to nothing.
func writableSet(n int, key func(i int) writableNode) writableNode {
	m := writableOf("Map")
	for i := range n {
		m.Items = append(m.Items, writableOf("put", key(i), writableOf("Null")))
	}
	return m
}

func (n writableNode) then(calls ...writableNode) writableNode {
	return writableOf(n.Type, slices.Concat(n.Items, calls)...)
}

func TestWritableContainers(t *testing.T) {
	a, b, one, two := writableText("a"), writableText("b"), writableInt(1), writableInt(2)
	double := func(v float64) writableNode { return writableLeaf("Double", writableDoubleBits(v)) }
	tags, nan := writableOf("Tags", a, writableText("\xff中")), writableLeaf("Float", "7fc00000")
	small := writablePuts("Map", b, one, writableText("o"), double(2), a, two)
	descending := func(i int) writableNode { return writableInt(5 * (13 - i)) }
	everyClass := writableOf("Map")
	for i, name := range writableTypeNames {
		everyClass = everyClass.then(writableOf("put", writableInt(i), writableLeaf(name, writableSamples[name][0])))
	}
	nodes := []writableNode{
		writableOf("Array", a, b), writableOf("Tags"), tags,
		writableOf("Grid"), writableOf("Grid", writableOf("row", one, two), writableOf("row"), writableOf("row", two)),
		writableOf("Cell", a), writableOf("Cell", writableLeaf("Long", -1)), writableOf("Cell", tags), writableOf("Cell", small),

		writableOf("Map"), small, everyClass,
		writablePuts("Map", a, small, b, tags, one, writableOf("Cell", a), two, writableLeaf("int", 5)),
		writablePuts("Map", small, writablePuts("SortedMap", a, b), b, writableOf("Grid")),
		writablePuts("Map", a, double(1), a, one), // The class stays in the table.
		writablePuts("Map", one, a, writableLeaf("Long", 1), b, writableLeaf("VInt", 1), a),
		writablePuts("Map", double(0), a, writableLeaf("Double", "8000000000000000"), b, nan, a, nan, b),
		writablePuts("Map", writableLeaf("Float", "00000000"), a, writableLeaf("Float", "80000000"), b),
		writableSet(12, descending), writableSet(13, descending), // The thirteenth doubles the buckets.
		writableSet(13, descending).then(writableOf("remove", descending(0)), writableOf("remove", a)),
		writableSet(13, descending).then(writableOf("clear")).then(writableSet(5, descending).Items...),
		writableSet(8, func(i int) writableNode { return writableInt(16 * i) }),
		writableSet(9, func(i int) writableNode { return writableInt(16 * i) }), // So does the ninth in one bucket.
		writableSet(10, func(i int) writableNode { return writableInt(32 * i) }),
		writableSet(5, func(i int) writableNode { return writableInt(-i << 16) }),

		writableOf("SortedMap"), writablePuts("SortedMap", b, double(1), writableText("é"), small, a, one, b, two),
		writablePuts("SortedMap", double(1), a, double(-1), b).then(writableOf("remove", double(1))),

		writableLeaf("boolean", true), writableLeaf("byte", -128), writableLeaf("short", -2), writableLeaf("int", 5),
		writableLeaf("char", '中'), writableLeaf("char", 0xd83d), writableLeaf("long", int64(-1)<<40),
		writableLeaf("float", "1e10"), writableLeaf("double", "NaN"), writableLeaf("string", ""), writableLeaf("string", "\x00é😀"),
		writableOf("Object", a), writableOf("Object", small), writableOf("Object", writableLeaf("int", 5)),
		{"Object", "org.apache.hadoop.io.Writable", []writableNode{tags}},
		{"Object", "org.apache.hadoop.io.WritableComparable", []writableNode{one}},
		writableLeaf("Object", "java.lang.String"), writableLeaf("Object", "int"), writableLeaf("Object", "[I"),
	}
	questions := writableMap(writableAsk, nodes...)
	writableCheckContainers(t, questions, hadoop.Recorded[writableContainerAnswer](t, writableContainerProbe, "writable_containers", questions))
}

// writableAsk asks for all that does not rest on the identity of Java's objects.
func writableAsk(n writableNode) writableContainerQuestion {
	return writableContainerQuestion{n, n.consistsOf(func(name string) bool {
		return writableTypes[name] != nil || slices.Contains([]string{"Map", "SortedMap", "put", "remove", "clear"}, name)
	}), n.consistsOf(func(name string) bool { return name != "Grid" && name != "SortedMap" })}
}

func (n writableNode) consistsOf(allowed func(name string) bool) bool {
	return allowed(n.Type) && !slices.ContainsFunc(n.Items, func(item writableNode) bool { return !item.consistsOf(allowed) })
}

func writableCheckContainers(t *testing.T, questions []writableContainerQuestion, answers []writableContainerAnswer) {
	encode := func(w writable.Writable) string {
		var out writable.DataOutput
		if w.Write(&out); out.Err() != nil {
			return out.Err().Error()
		}
		return writableHex(out.Bytes())
	}
	for i, q := range questions {
		value := q.Node.build()
		read := reflect.New(reflect.TypeOf(value).Elem()).Interface().(writable.Writable)
		var in writable.DataInput
		in.Reset(writableParseHex[[]byte](answers[i].Bytes))
		if read.ReadFields(&in); in.Err() != nil || in.Remaining() != 0 {
			t.Errorf("%v: read Hadoop's bytes with %v and %d left", q.Node, in.Err(), in.Remaining())
		}
		got := writableContainerAnswer{Class: value.JavaClass(), Bytes: encode(value), Reread: encode(read)}
		if q.Hash {
			got.Hash = value.(writable.Hasher).HashCode()
		}
		if q.String {
			got.String = hadoop.Bytes(fmt.Sprint(value))
		}
		if got != answers[i] {
			t.Errorf("%v:\n   got %+v\nHadoop %+v", q.Node, got, answers[i])
		}
	}
}

func (n writableNode) build() writable.Writable {
	if simple := writableTypes[n.Type]; simple != nil {
		return simple.new(n.Value)
	}
	switch n.Type {
	case "Array":
		return new(writable.Array[writable.Text, *writable.Text](writableElements[writable.Text](n)))
	case "Tags":
		return &writableTags{writableElements[writable.Text](n)}
	case "Grid":
		return &writableGrid{writableMap(writableElements[writable.Int], n.Items...)}
	case "Cell":
		var cell writableCell
		cell.Value = n.Items[0].build()
		return &cell
	case "Map":
		var m writable.Map
		n.replay(m.Put, m.Delete, m.Clear)
		return &m
	case "SortedMap":
		var m writable.SortedMap
		n.replay(func(key, value writable.Writable) { writableMust(0, m.Put(key, value)) }, m.Delete, m.Clear)
		return &m
	case "Object":
		if len(n.Items) == 0 {
			return &writable.Object{DeclaredClass: n.Value}
		}
		return &writable.Object{DeclaredClass: n.Value, Value: n.Items[0].build()}
	}
	return &writable.Object{Value: n.primitive()}
}

func writableElements[T any](n writableNode) []T {
	return writableMap(func(item writableNode) T { return *any(item.build()).(*T) }, n.Items...)
}

func (n writableNode) replay(put func(key, value writable.Writable), remove func(key writable.Writable), clearAll func()) {
	for _, call := range n.Items {
		switch args := writableMap(writableNode.build, call.Items...); call.Type {
		case "put":
			put(args[0], args[1])
		case "remove":
			remove(args[0])
		default:
			clearAll()
		}
	}
}

func (n writableNode) primitive() any {
	switch n.Type {
	case "boolean":
		return n.Value == "true"
	case "byte":
		return writableParseInt[int8](n.Value)
	case "short":
		return writableParseInt[int16](n.Value)
	case "char":
		return writableParseInt[uint16](n.Value)
	case "int":
		return writableParseInt[int32](n.Value)
	case "long":
		return writableParseInt[int64](n.Value)
	case "float":
		return float32(writableMust(strconv.ParseFloat(n.Value, 32)))
	case "double":
		return writableMust(strconv.ParseFloat(n.Value, 64))
	}
	return n.Value
}
