package commons

import (
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// A LineIterator gives the lines of a reader.
type LineIterator struct {
	*collection.Iterator[string]
	// Close closes the reader, and ends the lines.
	Close func() error
}

// Lines returns an iterator that reads a line when it is asked for one. Releases of
// Commons IO differ in what they throw if reading fails, so it then calls [lang.Unsupported].
//
// Java: IOUtils.lineIterator.
func Lines(r *stream.Reader) *LineIterator {
	var line string
	var held, ended bool
	hasNext := func() bool {
		if !held && !ended {
			var err error
			if line, held, err = r.ReadLine(); err != nil {
				lang.Unsupported("go on after " + err.Error())
			}
			ended = !held
		}
		return held
	}
	next := func() string {
		if !hasNext() {
			lang.Throw(lang.NoSuchElementException.New("No more lines"))
		}
		held = false
		return line
	}
	return &LineIterator{collection.NewIterator(hasNext, next), func() error {
		held, ended = false, true
		return r.Close()
	}}
}
