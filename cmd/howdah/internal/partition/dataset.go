package partition

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
)

// dataset is files whose keys can be read more than once.
type dataset struct {
	options
	c     *conf.Configuration
	jdk   javafmt.JDK // gives a float its text, if keys are hashed as another type
	files []file
	class string // of the keys that have been read
	// Whether any line had no separator, and whether any had one.
	wholeLines, cutLines bool
}

type file struct {
	fsys   filesystem.FileSystem
	status filesystem.FileStatus
}

func describeDataset(ctx context.Context, c *conf.Configuration, o options, patterns []string) (string, error) {
	jdk, err := settings.JDK(c)
	if err != nil {
		return "", err
	}
	d := &dataset{options: o, c: c, jdk: jdk}
	for _, pattern := range patterns {
		if err := d.add(ctx, pattern); err != nil {
			return "", err
		}
	}
	s, err := measure(o.reducers, func(visit func(key)) error { return d.eachKey(ctx, visit) })
	if err != nil {
		return "", err
	}
	if s.records == 0 {
		return fmt.Sprintf("No records in %s.\n", prose.Plural(len(d.files), "file")), nil
	}
	var remark string
	if d.wholeLines && !d.cutLines {
		remark = fmt.Sprintf("No line has %q, so each is a key as a whole. -separator says what ends the key.\n", o.separator)
	}
	return fmt.Sprintf("%s in %s, with keys of %s, hashed to %s\n%s\n%s", prose.Plural(s.records, "record"),
		prose.Plural(len(d.files), "file"), simpleName(d.class), prose.Plural(o.reducers, "reducer"), remark, s), nil
}

func (d *dataset) add(ctx context.Context, pattern string) error {
	const hint = "if it is a key, put -- before it"
	path, err := filesystem.ParsePath(pattern)
	if err != nil {
		return fmt.Errorf("%w; %s", err, hint)
	}
	fsys, _, err := filesystem.Get(ctx, d.c, path)
	if err != nil {
		return fmt.Errorf("%w; %s", err, hint)
	}
	statuses, err := seqfile.Files(ctx, d.c, path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: No such file or directory; %s", prose.Printable(pattern), hint)
	}
	for _, status := range datafile.WithoutLZOIndexes(statuses) {
		d.files = append(d.files, file{fsys, status})
	}
	return err
}

func (d *dataset) eachKey(ctx context.Context, visit func(key)) error {
	for _, f := range d.files {
		if err := d.eachKeyOf(ctx, f, visit); err != nil {
			return err
		}
	}
	return nil
}

func (d *dataset) eachKeyOf(ctx context.Context, f file, visit func(key)) error {
	in, err := datafile.OpenRecords(ctx, d.c, f.fsys, f.status, datafile.AsInput)
	if err != nil {
		return err
	}
	defer in.Close()
	if in.RowType != nil {
		return fmt.Errorf("read %s: %w: the format is %s, whose rows have no keys", f.status.Path, errors.ErrUnsupported, in.Format())
	}
	read := d.keyReader(in)
	for in.Next() {
		k, err := read()
		if err != nil {
			return in.Locate(err)
		}
		if in.Count == 1 {
			if d.class != "" && d.class != k.JavaClass() {
				return in.Locate(fmt.Errorf("the key is of %s, but those before were of %s", k.JavaClass(), d.class))
			}
			d.class = k.JavaClass()
		}
		visit(k)
	}
	return in.Err()
}

// keyReader returns a function that gives the key of the current record.
func (d *dataset) keyReader(in *datafile.Records) func() (key, error) {
	parse := d.typeOrText().newParser()
	if in.IsText() {
		separator := []byte(d.separator)
		return func() (key, error) {
			text, _, cut := bytes.Cut(in.Value, separator)
			d.wholeLines, d.cutLines = d.wholeLines || !cut, d.cutLines || cut
			return parse(text)
		}
	}
	known := true
	decoder := display.NewDecoder(in.Header.KeyClass, nil, func(string) { known = false })
	var text []byte
	return func() (key, error) {
		value, err := decoder.Decode(in.Key)
		if err != nil {
			return nil, err
		}
		switch k, ok := value.(key); {
		case !ok || !known:
			return nil, fmt.Errorf("cannot hash keys of %q, which is not one of Hadoop's own key classes", in.Header.KeyClass)
		case d.keyType == nil || d.keyType.class == k.JavaClass():
			return k, nil
		}
		text = display.AppendText(text[:0], value, d.jdk)
		return parse(text)
	}
}
