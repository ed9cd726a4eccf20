package writable

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// GenericSubclass is a type that embeds [Generic].
type GenericSubclass interface {
	// JavaClass returns the name of the subclass of GenericWritable.
	JavaClass() string

	// Types is GenericWritable.getTypes: it returns a value of each type that
	// may be held, in Java's order. It always returns the same types.
	Types() []Writable
}

// Generic is GenericWritable: a value of one of a few types, written after the
// index of its type. The class is abstract, and S is the subclass:
//
//	type Cell struct{ writable.Generic[Cell] }
//
//	func (Cell) JavaClass() string { return "com.example.CellWritable" }
//
//	func (Cell) Types() []writable.Writable {
//		return []writable.Writable{new(writable.Text), new(writable.Long)}
//	}
//
// As in Java, it has neither a hash nor an order, and at most 255 types.
type Generic[S GenericSubclass] struct {
	// Value is what Java reaches with get and set.
	Value Writable
}

// Write is GenericWritable.write. It fails if Value is of none of the types.
func (g Generic[S]) Write(out *DataOutput) {
	index := slices.Index(genericTypes[S](), reflect.TypeOf(g.Value))
	if g.Value == nil || index < 0 || index >= math.MaxUint8 {
		out.Fail(fmt.Errorf("writable: %v cannot hold %T: it is not among its Types", reflect.TypeFor[S](), g.Value))
	}
	if out.enter() {
		out.WriteUnsignedByte(byte(index))
		g.Value.Write(out)
		out.leave()
	}
}

// ReadFields is GenericWritable.readFields. It makes a new Value each time.
func (g *Generic[S]) ReadFields(in *DataInput) {
	types, index := genericTypes[S](), int(in.ReadUnsignedByte())
	if index >= len(types) {
		in.fail(fmt.Errorf("writable: found type number %d, but %v has %d Types", index, reflect.TypeFor[S](), len(types)))
	} else if t := types[index]; t == nil || t.Kind() != reflect.Pointer {
		in.fail(fmt.Errorf("writable: %v has %v among its Types, which is no pointer", reflect.TypeFor[S](), t))
	}
	if in.enter() {
		g.Value = reflect.New(types[index].Elem()).Interface().(Writable)
		g.Value.ReadFields(in)
		in.leave()
	}
}

// String is GenericWritable.toString, as in
// "GW[class=org.apache.hadoop.io.Text,value=a]".
func (g Generic[S]) String() string { return g.stringOn(0) }

func (g Generic[S]) stringOn(jdk javafmt.JDK) string {
	if g.Value == nil {
		return "GW[(null)]"
	}
	return "GW[class=" + g.Value.JavaClass() + ",value=" + toString(g.Value, jdk) + "]"
}

// typesOfSubclass saves calling Types, which allocates, for each record.
var typesOfSubclass sync.Map // reflect.Type to []reflect.Type

func genericTypes[S GenericSubclass]() []reflect.Type {
	if types, ok := typesOfSubclass.Load(reflect.TypeFor[S]()); ok {
		return types.([]reflect.Type)
	}
	var (
		subclass S
		types    []reflect.Type
	)
	for _, value := range subclass.Types() {
		types = append(types, reflect.TypeOf(value))
	}
	typesOfSubclass.Store(reflect.TypeFor[S](), types)
	return types
}
