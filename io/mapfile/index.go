package mapfile

import (
	"errors"
	"fmt"
	"sort"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// entry says that reading from offset comes to a record with this key.
type entry[K any] struct {
	key    K
	offset int64
}

// readIndex reads a whole index, and closes it.
func readIndex[K any, PK writable.Pointer[K]](file *seqfile.RawReader, path filesystem.Path, compare order[K]) (entries []entry[K], err error) {
	defer func() { err = errors.Join(err, file.Close()) }()
	var offset writable.Long
	if err := file.CheckTypes(PK(new(K)), &offset); err != nil {
		return nil, err
	}
	for file.Next() {
		entries = append(entries, entry[K]{})
		e := &entries[len(entries)-1]
		if err := file.Decode(PK(&e.key), &offset); err != nil {
			return nil, err
		}
		e.offset = int64(offset)
		if len(entries) == 1 {
			continue
		}
		if last := &entries[len(entries)-2]; compare(&last.key, &e.key) > 0 {
			err := fmt.Errorf("%w: %v after %v: was it written with another comparator?", ErrOutOfOrder, PK(&e.key), PK(&last.key))
			return nil, &seqfile.Error{Path: path, Offset: file.Offset(), Err: err}
		}
	}
	return entries, file.Err()
}

// lastBefore returns the last entry whose key is less than key, or nil. An entry
// with an equal key would not do, as records before it may have that key too.
func lastBefore[K any](entries []entry[K], key *K, compare order[K]) *entry[K] {
	i := sort.Search(len(entries), func(i int) bool { return compare(&entries[i].key, key) >= 0 })
	if i == 0 {
		return nil
	}
	return &entries[i-1]
}
