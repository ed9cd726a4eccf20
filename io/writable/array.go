package writable

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// Array is ArrayWritable with the value class T. Its bytes do not name that
// class, so Java reads an array only as a subclass that does. Embed Array to
// stand for one:
//
//	type Tags struct{ writable.Array[writable.Text, *writable.Text] }
//
//	func (Tags) JavaClass() string { return "com.example.TagsWritable" }
//
// As in Java, it has neither a hash nor an order.
type Array[T any, P Pointer[T]] []T

// JavaClass returns "org.apache.hadoop.io.ArrayWritable".
func (Array[T, P]) JavaClass() string { return arrayClass }

const arrayClass = "org.apache.hadoop.io.ArrayWritable"

// Write is ArrayWritable.write.
func (a Array[T, P]) Write(out *DataOutput) {
	if out.enter() {
		out.writeCount(len(a))
		writeElements[T, P](out, a)
		out.leave()
	}
}

// ReadFields is ArrayWritable.readFields. Unlike that, it reads into the
// elements that a already has capacity for, and so overwrites them.
func (a *Array[T, P]) ReadFields(in *DataInput) {
	if in.enter() {
		*a = readElements[T, P](in, *a, in.readCount())
		in.leave()
	}
}

// String is ArrayWritable.toString, as in "ArrayWritable [valueClass=class
// org.apache.hadoop.io.Text, values=[a, b]]".
func (a Array[T, P]) String() string { return a.stringOn(0) }

func (a Array[T, P]) stringOn(jdk javafmt.JDK) string {
	return "ArrayWritable [valueClass=class " + P(new(T)).JavaClass() + ", values=" + formatElements[T, P](a, jdk) + "]"
}

// TwoDArray is TwoDArrayWritable with the value class T. Its rows may differ in
// length. Embed it to stand for a subclass, as with [Array].
type TwoDArray[T any, P Pointer[T]] [][]T

// JavaClass returns "org.apache.hadoop.io.TwoDArrayWritable".
func (TwoDArray[T, P]) JavaClass() string { return twoDArrayClass }

const twoDArrayClass = "org.apache.hadoop.io.TwoDArrayWritable"

// Write is TwoDArrayWritable.write.
func (a TwoDArray[T, P]) Write(out *DataOutput) {
	if !out.enter() {
		return
	}
	defer out.leave()
	out.writeCount(len(a))
	for _, row := range a {
		out.writeCount(len(row))
	}
	for _, row := range a {
		writeElements[T, P](out, row)
	}
}

// ReadFields is TwoDArrayWritable.readFields. Unlike that, it reads into the
// rows and elements that a already has capacity for, and so overwrites them.
func (a *TwoDArray[T, P]) ReadFields(in *DataInput) {
	if !in.enter() {
		return
	}
	defer in.leave()
	count := in.readCount()
	if count > in.Remaining()/4 {
		in.fail(errShort)
		return
	}
	counts := DataInput{rest: in.next(4 * count)}
	if in.source != nil { // The next read would overwrite them.
		counts.rest = slices.Clone(counts.rest)
	}
	if in.err != nil {
		return
	}
	rows := slices.Grow((*a)[:0], count)[:count]
	for i := range rows {
		rows[i] = readElements[T, P](in, rows[i], counts.readCount())
	}
	in.Fail(counts.err)
	*a = rows
}

// String lists the rows, as in "[[1, 2], [3]]". Java has only Object.toString.
func (a TwoDArray[T, P]) String() string { return a.stringOn(0) }

func (a TwoDArray[T, P]) stringOn(jdk javafmt.JDK) string {
	rows := make([]string, len(a))
	for i, row := range a {
		rows[i] = formatElements[T, P](row, jdk)
	}
	return "[" + strings.Join(rows, ", ") + "]"
}

func writeElements[T any, P Pointer[T]](out *DataOutput, elements []T) {
	for i := range elements {
		P(&elements[i]).Write(out)
	}
}

// readElements grows the slice as elements arrive, since count is only a claim.
func readElements[T any, P Pointer[T]](in *DataInput, reused []T, count int) []T {
	elements := reused[:0]
	for i := 0; i < count && in.err == nil; i++ {
		elements = slices.Grow(elements, 1)[:i+1]
		before := in.Remaining()
		if P(&elements[i]).ReadFields(in); in.Remaining() == before {
			if in.empties++; in.empties > maxEmpties {
				in.fail(errTooManyEmpties)
			}
		}
	}
	return elements
}

// formatElements is Arrays.toString.
func formatElements[T any, P Pointer[T]](elements []T, jdk javafmt.JDK) string {
	texts := make([]string, len(elements))
	for i := range elements {
		texts[i] = toString(P(&elements[i]), jdk)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
