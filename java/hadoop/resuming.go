package hadoop

import "github.com/howdah-mr/howdah/io/writable"

// This file holds the reads for code that catches the end of its input, and so sees what a failed read has left behind.

// ReadFields is w.readFields(in). If that fails, a Writable of Hadoop's keeps the value that it had, as in Java.
func ReadFields(w writable.Writable, in *writable.DataInput) {
	switch w := w.(type) {
	case *writable.Boolean:
		readOrKeep(w, in)
	case *writable.Byte:
		readOrKeep(w, in)
	case *writable.Short:
		readOrKeep(w, in)
	case *writable.Int:
		readOrKeep(w, in)
	case *writable.VInt:
		readOrKeep(w, in)
	case *writable.Long:
		readOrKeep(w, in)
	case *writable.VLong:
		readOrKeep(w, in)
	case *writable.Float:
		readOrKeep(w, in)
	case *writable.Double:
		readOrKeep(w, in)
	case *writable.Text:
		readOrKeep(w, in)
	case *writable.Map:
		readOrKeep(w, in)
	case *writable.MD5Hash:
		ReadBytes(in, w[:])
	default:
		w.ReadFields(in)
	}
}

func readOrKeep[T any, P writable.Pointer[T]](w P, in *writable.DataInput) {
	before := *w
	if w.ReadFields(in); in.Err() != nil {
		*w = before
	}
}

// ReadBytes is DataInput.readFully. If the input ends first, p has the bytes that there were, and the rest of it is as before.
func ReadBytes(in *writable.DataInput, p []byte) {
	n := min(len(p), in.Remaining())
	if in.ReadFully(p[:n]); n < len(p) {
		in.SkipBytes(len(p) - n)
	}
}
