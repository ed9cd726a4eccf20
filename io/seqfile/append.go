package seqfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// appendTo returns a writer that continues a file.
func appendTo(ctx context.Context, c *conf.Configuration, path filesystem.Path, keyClass, valueClass string, options Options) (*RawWriter, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	existing, err := openRaw(ctx, fsys, path)
	if err != nil {
		return nil, err
	}
	refuse := func(err error) (*RawWriter, error) {
		return nil, &fs.PathError{Op: "append to", Path: path.String(), Err: err}
	}
	endsInSync, err := existing.checkTail()
	if err := errors.Join(err, existing.Close()); err != nil {
		return nil, err
	}
	if err := existing.checkAppend(keyClass, valueClass, options); err != nil {
		return refuse(err)
	}
	appender, ok := fsys.(filesystem.Appender)
	if !ok {
		return refuse(errors.ErrUnsupported)
	}

	h := existing.header
	options.Compression, options.Codec = h.Compression, existing.codec
	w, err := newRawWriter(c, keyClass, valueClass, options)
	if err != nil {
		return refuse(err)
	}
	file, err := appender.Append(ctx, path)
	if err != nil {
		return nil, err
	}
	w.header = h
	w.resume(file, existing.src.size, endsInSync)
	return w, nil
}

func (r *RawReader) checkAppend(keyClass, valueClass string, options Options) error {
	h := r.header
	if h.Version != currentVersion {
		return fmt.Errorf("%w: it is of version %d, not %d", errors.ErrUnsupported, h.Version, currentVersion)
	}
	if compression := cmp.Or(options.Compression, h.Compression); compression != h.Compression {
		return fmt.Errorf("the compression %s is not the file's %s", compression, h.Compression)
	}
	if codec := cmp.Or(options.Codec, r.codec); codec != r.codec && h.Compression != NoCompression {
		return fmt.Errorf("the codec %s is not the file's %s", codec.JavaClass(), h.CodecClass)
	}
	return h.checkClasses(keyClass, valueClass)
}

// checkTail reads from a late sync point to the end. Were the last record cut
// short, it would swallow the start of whatever is appended.
func (r *RawReader) checkTail() (endsInSync bool, err error) {
	size := r.src.size
	for tail := int64(2 * SyncInterval); ; tail *= 4 {
		start := max(0, size-tail)
		if err := r.Sync(start); err != nil {
			return false, err
		}
		if r.position < size || start == 0 {
			break
		}
	}
	recordsEnd := r.position
	for r.Next() {
		recordsEnd = r.position
	}
	return recordsEnd < size, r.err
}
