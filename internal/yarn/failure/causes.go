package failure

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/mapwriter"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// cause is a kind of error that errors.Is or errors.As still finds on the client.
type cause struct {
	name   string
	encode func(error) json.RawMessage // nil if the error has no such cause
	decode func(json.RawMessage) error // nil if the data is bad
}

var causes = []cause{
	sentinel("notExist", fs.ErrNotExist),
	sentinel("exist", fs.ErrExist),
	sentinel("permission", fs.ErrPermission),
	sentinel("unsupported", errors.ErrUnsupported),
	sentinel("unexpectedEOF", io.ErrUnexpectedEOF),
	sentinel("corruptStream", compress.ErrCorrupt),
	sentinel("corruptSequenceFile", seqfile.ErrCorrupt),
	sentinel("notSequenceFile", seqfile.ErrNotSequenceFile),
	sentinel("wrongClass", seqfile.ErrWrongClass),
	sentinel("outOfOrder", mapwriter.ErrOutOfOrder),
	typed("counterLimit",
		func(e *counters.LimitError) counters.LimitError { return *e },
		func(e counters.LimitError) *counters.LimitError { return &e }),
}

// Register lets errors of type E cross, as the JSON of an F. It is for the init
// functions of packages that this one cannot import.
func Register[E error, F any](name string, flatten func(E) F, rebuild func(F) E) {
	causes = append(causes, typed(name, flatten, rebuild))
}

func typed[E error, F any](name string, flatten func(E) F, rebuild func(F) E) cause {
	return cause{
		name: name,
		encode: func(err error) (data json.RawMessage) {
			if found, ok := errors.AsType[E](err); ok {
				data, _ = json.Marshal(flatten(found))
			}
			return data
		},
		decode: func(data json.RawMessage) error {
			var fields F
			if json.Unmarshal(data, &fields) != nil {
				return nil
			}
			return rebuild(fields)
		},
	}
}

func sentinel(name string, target error) cause {
	return cause{
		name: name,
		encode: func(err error) json.RawMessage {
			if errors.Is(err, target) {
				return json.RawMessage("true")
			}
			return nil
		},
		decode: func(json.RawMessage) error { return target },
	}
}

// encodeCauses leaves out a cause of more than limit bytes.
func encodeCauses(err error, limit int) map[string]json.RawMessage {
	encoded := map[string]json.RawMessage{}
	for _, c := range causes {
		if data := c.encode(err); data != nil && len(data) <= limit {
			encoded[c.name] = data
		}
	}
	return encoded
}

func decodeCauses(encoded map[string]json.RawMessage) (found []error) {
	for _, c := range causes {
		if data, ok := encoded[c.name]; ok {
			if err := c.decode(data); err != nil {
				found = append(found, err)
			}
		}
	}
	return found
}
