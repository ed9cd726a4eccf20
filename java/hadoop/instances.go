package hadoop

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// NewInstance is [lang.Class.NewInstance], but it also knows Hadoop's own Writables and codecs.
func NewInstance(class *lang.Class) (any, error) {
	if name := class.Name(); strings.HasPrefix(name, "org.apache.hadoop.io.") {
		if codec, err := compress.ByName(name); err == nil {
			return codec, nil
		}
		if w, err := writable.New(name); err == nil {
			return w, nil
		}
	}
	object, err := class.NewInstance()
	if err != nil {
		return nil, lang.RuntimeException.From(err)
	}
	return object, nil
}

// newWritable returns a value for ReadFields to fill.
func newWritable(class *lang.Class) writable.Writable {
	if w, err := writable.New(class.Name()); err == nil {
		return w
	}
	return lang.Must(NewInstance(class)).(writable.Writable)
}

// Copy writes src, reads that into dst, and returns dst. A nil dst stands for a new object of the class of src.
//
// Java: ReflectionUtils.copy.
func Copy[W writable.Writable](src writable.Writable, dst W) (W, error) {
	var (
		out writable.DataOutput
		in  writable.DataInput
	)
	if src.Write(&out); out.Err() != nil {
		return dst, out.Err()
	}
	if lang.AsObject(dst) == nil {
		dst = erased.NewLike(src).(W)
	}
	in.Reset(out.Bytes())
	dst.ReadFields(&in)
	return dst, in.Err()
}

// Clone is WritableUtils.clone.
func Clone[W writable.Writable](w W) W {
	clone, err := Copy(w, erased.NewLike(w).(W))
	if err != nil {
		lang.Throw(lang.RuntimeException.Wrap("Error writing/reading clone buffer", err))
	}
	return clone
}

func init() {
	jdktext.Register(func(w interface{ Text(java.JDK) string }, jdk javafmt.JDK) string { return w.Text(java.JDK(jdk)) })
}

// TextOf is toString of a Writable, with the digits that a JDK gives to floats.
func TextOf(w writable.Writable, jdk java.JDK) string {
	if w == nil {
		return "null"
	}
	if _, ok := w.(fmt.Stringer); !ok {
		lang.Unsupported("print a " + w.JavaClass() + ", which has no toString")
	}
	return jdktext.String(w, javafmt.JDK(jdk))
}
