package join

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

const tupleClass = classes.LibraryPackage + "join.TupleWritable"

func init() {
	writable.Register[Tuple]()
	writable.Register[OldTuple]()
	jdktext.Register(floatPrinter.stringOn)
}

// tuple is a value that an inner or an outer join can fill.
type tuple interface {
	writable.Writable
	// set is given one slot for each source. Only those that it has hold a value of the current key.
	set(slots []writable.Writable, has []bool)
}

// floatPrinter is a tuple whose text can be had with the digits of any JDK.
type floatPrinter interface{ stringOn(javafmt.JDK) string }

// Tuple is TupleWritable: a value for each source of a join, whatever their number. The values have
// the types that the sources hold, so one of your own needs [writable.Register]. A [Pair] or a
// [Triple] has the same bytes and text, and spares the mapper the type assertions.
//
// As with any input of a mapper, the next record overwrites the values.
type Tuple struct {
	values []writable.Writable
	has    []bool
}

// Size is size: the number of sources.
func (t Tuple) Size() int { return len(t.values) }

// Has is has: it tells whether the i-th source has the key. In an inner join, all do.
func (t Tuple) Has(i int) bool { return i < len(t.has) && t.has[i] }

// Get is get: it returns a pointer to the value of the i-th source, such as a *writable.Text, or a
// *Tuple for a nested join. As in Java, unless Has(i) it is left over from an earlier record.
func (t Tuple) Get(i int) writable.Writable { return t.values[i] }

// All is iterator: it yields the values that the tuple has, each with the number of its source.
func (t Tuple) All() iter.Seq2[int, writable.Writable] {
	return func(yield func(int, writable.Writable) bool) {
		for i, value := range t.values {
			if t.has[i] && !yield(i, value) {
				return
			}
		}
	}
}

func (t *Tuple) set(slots []writable.Writable, has []bool) {
	t.values, t.has = append(t.values[:0], slots...), append(t.has[:0], has...)
}

// String is toString, such as "[a,,c]" for a key that the second of three sources lacks.
func (t Tuple) String() string { return t.stringOn(0) }

func (t Tuple) stringOn(jdk javafmt.JDK) string {
	return orError(appendTuple(nil, t.values, t.has, jdk))
}

// AppendText appends what String returns.
func (t Tuple) AppendText(dst []byte) ([]byte, error) { return appendTuple(dst, t.values, t.has, 0) }

// JavaClass returns the name of the new API's class.
func (Tuple) JavaClass() string { return tupleClass }

// Write is write: the size, a bit for each source that has a value, the classes, and the values.
func (t Tuple) Write(out *writable.DataOutput) { writeTuple(out, t.values, t.has) }

// ReadFields is readFields. It needs a registered type for each class.
func (t *Tuple) ReadFields(in *writable.DataInput) { t.read(in, 0) }

func (t *Tuple) read(in *writable.DataInput, depth int) {
	if depth == maxDepth {
		in.Fail(errTooDeep)
	}
	t.has = readPresence(in, t.has[:0])
	if len(t.values) != len(t.has) {
		t.values = make([]writable.Writable, len(t.has))
	}
	var class writable.Text
	for i := 0; i < len(t.values) && in.Err() == nil; i++ {
		if class.ReadFields(in); t.values[i] == nil || t.values[i].JavaClass() != string(class) {
			value, err := writable.New(string(class))
			t.values[i] = value
			in.Fail(err)
		}
	}
	if in.Err() != nil {
		*t = Tuple{}
	}
	for _, value := range t.All() {
		switch value := value.(type) {
		case *Tuple:
			value.read(in, depth+1)
		case *OldTuple:
			value.read(in, depth+1)
		default:
			value.ReadFields(in)
		}
	}
}

// OldTuple is the TupleWritable of the old API. It differs from [Tuple] only in the name of its
// class, which shows if a job writes it to a SequenceFile.
type OldTuple struct{ Tuple }

// JavaClass returns the name of the old API's class.
func (OldTuple) JavaClass() string { return classes.OldPackage + "join.TupleWritable" }
