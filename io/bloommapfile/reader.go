package bloommapfile

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Reader is BloomMapFile.Reader: a MapFile's reader whose Get first asks the filter.
type Reader[K, V any] struct {
	*mapfile.Reader[K, V]
	keys   *keyEncoder[K]
	filter *bloom.DynamicFilter
}

// Open is like [mapfile.Open], and reads the filter into memory. As in Hadoop, if that is missing
// or cannot be read, Open logs a warning, and each key is sought in the MapFile.
func Open[K, V any, PK mapfile.KeyPointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, dir filesystem.Path) (*Reader[K, V], error) {
	return open[K, V, PK](ctx, c, dir, func(c *conf.Configuration) (*mapfile.Reader[K, V], error) {
		return mapfile.Open[K, V, PK, PV](ctx, c, dir)
	})
}

// OpenFunc is like [Open], for keys in the order of a comparator. The filter goes by a key's
// bytes, so Get does not find one that is equal only by the comparator.
func OpenFunc[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, dir filesystem.Path, compare func(a, b K) int) (*Reader[K, V], error) {
	return open[K, V, PK](ctx, c, dir, func(c *conf.Configuration) (*mapfile.Reader[K, V], error) {
		return mapfile.OpenFunc[K, V, PK, PV](ctx, c, dir, compare)
	})
}

func open[K, V any, PK writable.Pointer[K]](ctx context.Context, c *conf.Configuration, dir filesystem.Path, openRecords func(*conf.Configuration) (*mapfile.Reader[K, V], error)) (*Reader[K, V], error) {
	c, err := settings.OrSiteFiles(c)
	if err != nil {
		return nil, err
	}
	records, err := openRecords(c)
	if err != nil {
		return nil, err
	}
	path := dir.Join(mapdir.Bloom)
	filter, err := readFilter(ctx, c, path)
	if err != nil {
		slog.Warn("reading a BloomMapFile without its filter", "path", path.String(), "error", err)
	}
	return &Reader[K, V]{Reader: records, keys: newKeyEncoder[K, PK](), filter: filter}, nil
}

func readFilter(ctx context.Context, c *conf.Configuration, path filesystem.Path) (*bloom.DynamicFilter, error) {
	file, err := filesystem.Open(ctx, c, path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	var in writable.DataInput
	in.Reset(data)
	filter := new(bloom.DynamicFilter)
	if filter.ReadFields(&in); in.Err() != nil {
		return nil, in.Err()
	}
	return filter, nil
}

// ProbablyHasKey is probablyHasKey. It reads no file, and false is certain.
func (r *Reader[K, V]) ProbablyHasKey(key K) (bool, error) {
	if r.filter == nil {
		return true, nil
	}
	encoded, err := r.keys.encode(key)
	if err != nil {
		return false, err
	}
	return r.filter.MembershipTest(encoded)
}

// Get is get: it returns the value of key, and whether there is one.
func (r *Reader[K, V]) Get(key K) (value V, found bool, err error) {
	if mayHave, err := r.ProbablyHasKey(key); !mayHave {
		return value, false, err
	}
	return r.Reader.Get(key)
}

// BloomFilter is getBloomFilter. It is nil if the filter could not be read.
func (r *Reader[K, V]) BloomFilter() *bloom.DynamicFilter { return r.filter }
