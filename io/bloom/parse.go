package bloom

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/writable"
)

// Parse returns the filter that data holds, such as the whole of a file that Java's
// filter.write(out) has filled. Prefer it to ReadFields. A filter's bytes do not name its kind, so
// ReadFields may take one kind for another, and then deny keys that were added. Parse tells
// the kinds apart by where they end.
func Parse[F Filter | CountingFilter | DynamicFilter | RetouchedFilter](data []byte) (*F, error) {
	// Any bytes of the right length pass for the last two kinds, so those are tried last.
	for _, found := range []writable.Writable{new(DynamicFilter), new(RetouchedFilter), new(Filter), new(CountingFilter)} {
		if readWhole(found, data) != nil {
			continue
		}
		if filter, ok := any(found).(*F); ok {
			return filter, nil
		}
		return nil, baddata.Mark(fmt.Errorf("bloom: the data holds a %T, not a %T", found, new(F)))
	}
	return nil, readWhole(any(new(F)).(writable.Writable), data)
}

func readWhole(filter writable.Writable, data []byte) error {
	var in writable.DataInput
	in.Reset(data)
	if filter.ReadFields(&in); in.Err() == nil && in.Remaining() > 0 {
		return baddata.Mark(fmt.Errorf("bloom: %d bytes are left after a %T", in.Remaining(), filter))
	}
	return in.Err()
}
