package writable

import (
	"errors"
	"fmt"
)

// This file holds what the types that contain other Writables share.

const (
	// maxDepth keeps bad data, or a map that holds itself, from overflowing the stack.
	maxDepth = 100
	// maxEmpties bounds the only elements whose number the data's size does not.
	maxEmpties = 1 << 20
)

var (
	errTooDeep        = fmt.Errorf("writable: values nest more than %d deep: %w", maxDepth, errors.ErrUnsupported)
	errTooManyEmpties = fmt.Errorf("writable: more than %d elements of no bytes: %w", maxEmpties, errors.ErrUnsupported)
)

// enter reports whether a container may be read. If so, leave must follow.
func (in *DataInput) enter() bool {
	if in.depth == maxDepth {
		in.fail(errTooDeep)
	}
	if in.err != nil {
		return false
	}
	in.depth++
	return true
}

func (in *DataInput) leave() {
	if in.depth--; in.depth == 0 {
		in.empties = 0
	}
}

// enter reports whether a container may be written. If so, leave must follow.
func (out *DataOutput) enter() bool {
	if out.depth == maxDepth {
		out.Fail(errTooDeep)
	}
	if out.err != nil {
		return false
	}
	out.depth++
	return true
}

func (out *DataOutput) leave() { out.depth-- }

// readCount reads a number of elements, or fails and returns zero.
func (in *DataInput) readCount() int {
	n := in.ReadInt()
	if n < 0 {
		in.fail(fmt.Errorf("writable: negative count %d", n))
		return 0
	}
	return int(n)
}

func (out *DataOutput) writeCount(n int) {
	if int(int32(n)) != n {
		out.Fail(fmt.Errorf("writable: too many elements: %d", n))
	}
	out.WriteInt(int32(n))
}

// hashCode stands in for Java's, which for a class with none of its own differs
// from run to run, so that any number will do.
func hashCode(w Writable) int32 {
	if hasher, ok := w.(Hasher); ok {
		return hasher.HashCode()
	}
	return 0
}
