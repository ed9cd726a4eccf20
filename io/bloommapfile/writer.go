// Package bloommapfile reads and writes Hadoop's BloomMapFiles, those of
// org.apache.hadoop.io.BloomMapFile: MapFiles in which a key that is missing is seldom sought.
//
// The directory is a MapFile's, with a third file, bloom. That holds a [bloom.DynamicFilter] of
// the keys' serialized bytes. So whatever reads a MapFile reads these too.
//
// As in package mapfile, a nil configuration stands for that of [conf.Load], and a reader or
// writer serves one goroutine at a time.
package bloommapfile

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// Writer is BloomMapFile.Writer. The files are complete only once Close has returned nil.
type Writer[K, V any] struct {
	records *mapfile.Writer[K, V]
	keys    *keyEncoder[K]
	filter  *bloom.DynamicFilter
	close   func() error
}

// Create is like [mapfile.Create]. The filter follows io.mapfile.bloom.size,
// io.mapfile.bloom.error.rate and hadoop.util.hash.type, and stays in memory until Close:
// by default, 1.5 MiB for each 1,048,576 keys.
func Create[K, V any, PK mapfile.KeyPointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, dir filesystem.Path, options mapfile.Options) (*Writer[K, V], error) {
	return create[K, V, PK](ctx, c, dir, func(c *conf.Configuration) (*mapfile.Writer[K, V], error) {
		return mapfile.Create[K, V, PK, PV](ctx, c, dir, options)
	})
}

// CreateFunc is like [Create], for keys in the order of a comparator.
func CreateFunc[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, dir filesystem.Path, options mapfile.Options, compare func(a, b K) int) (*Writer[K, V], error) {
	return create[K, V, PK](ctx, c, dir, func(c *conf.Configuration) (*mapfile.Writer[K, V], error) {
		return mapfile.CreateFunc[K, V, PK, PV](ctx, c, dir, options, compare)
	})
}

func create[K, V any, PK writable.Pointer[K]](ctx context.Context, c *conf.Configuration, dir filesystem.Path, createRecords func(*conf.Configuration) (*mapfile.Writer[K, V], error)) (*Writer[K, V], error) {
	c, err := settings.OrSiteFiles(c)
	if err != nil {
		return nil, err
	}
	w := &Writer[K, V]{keys: newKeyEncoder[K, PK]()}
	if w.filter, err = newFilter(c); err != nil {
		return nil, err
	}
	if w.records, err = createRecords(c); err != nil {
		return nil, err
	}
	w.close = sync.OnceValue(func() error {
		if err := w.records.Close(); err != nil {
			return err
		}
		return writeFilter(ctx, c, dir.Join(mapdir.Bloom), w.filter)
	})
	return w, nil
}

// Append is like [mapfile.Writer.Append]. As in Hadoop, a key must have at least one byte.
func (w *Writer[K, V]) Append(key K, value V) error {
	encoded, err := w.keys.encode(key)
	if err != nil {
		return err
	}
	if err := w.records.Append(key, value); err != nil {
		return err
	}
	return w.filter.Add(encoded)
}

// Close completes the MapFile, and writes the filter. Closing again does nothing more.
func (w *Writer[K, V]) Close() error { return w.close() }

func newFilter(c *conf.Configuration) (*bloom.DynamicFilter, error) {
	const (
		sizeKey = "io.mapfile.bloom.size"
		rateKey = "io.mapfile.bloom.error.rate"
		hashKey = "hadoop.util.hash.type"
		hashes  = 5
	)
	r := settings.Reader{Conf: c}
	keys := r.Int(sizeKey, 1<<20, 1, math.MaxInt32/hashes)
	rate, err := c.GetFloat(rateKey, 0.005)
	r.Fail(err)
	hashType, err := bloom.ParseHashType(r.String(hashKey, "murmur"))
	if err != nil {
		r.Fail(fmt.Errorf("%s: %w", hashKey, err))
	}
	if err := r.Err(); err != nil {
		return nil, err
	}

	// A false positive needs all its bits set, so this is the share of bits that may be.
	fullness := java.Pow(float64(rate), 1.0/hashes)
	bits := math.Ceil(float64(hashes*keys) / -java.Log(1-fullness))
	if isPossible := bits >= 1 && bits <= math.MaxInt32; !isPossible {
		return nil, fmt.Errorf("%s is %v, but must be between 0 and 1, and with a %s of %d must need fewer than 2^31 bits", rateKey, rate, sizeKey, keys)
	}
	return bloom.NewDynamic(int(bits), hashes, hashType, keys)
}

func writeFilter(ctx context.Context, c *conf.Configuration, path filesystem.Path, filter *bloom.DynamicFilter) error {
	var out writable.DataOutput
	filter.Write(&out)
	file, err := filesystem.Create(ctx, c, path)
	if err != nil {
		return err
	}
	_, err = file.Write(out.Bytes())
	return errors.Join(err, file.Close())
}
