// Package text is the command howdah text, the counterpart of hadoop fs -text.
package text

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Args describes the arguments of [Run].
const Args = `[options] PATH...

Prints text files, compressed or not, SequenceFiles and Avro files, as
"hadoop fs -text" does, and each row of Parquet or ORC as a JSON object. A PATH
is a file or a glob. A key or value of an unknown class is printed in
hexadecimal, unless a list of its fields is given.

Options:
  -json                print {"key":...,"value":...} for each record, and
                       Avro's records as plainly as Parquet's rows
  -columns NAME,...    read only these columns of Parquet or ORC
  -key FIELDS          read keys as these fields
  -value FIELDS        read values so, such as -value 'phone:utf,up:long,down:long'
  -class CLASS=FIELDS  read a class so, even within a map; can be repeated
  -D howdah.floats.jdk=17
                       print floats with the digits of that release of Java

FIELDS is [NAME:]TYPE,... in the order of the class's write method. The types:
  boolean byte short char int long float double vint vlong
  utf (writeUTF), text (Text), string (WritableUtils.writeString), utf8 (UTF8)
  bytes (BytesWritable), md5, map, sortedmap, object, hex (all that remains)
  array(FIELDS), twodarray(FIELDS), generic(TYPE,...), (FIELDS)`

// Run prints the files that args name to stdout. It goes on after a path that
// fails, and tells warn of each as well as of what it prints in hexadecimal. Once
// nobody reads stdout, it stops as if it had finished.
func Run(ctx context.Context, c *conf.Configuration, args []string, stdout io.Writer, warn func(error)) error {
	options, patterns, err := parseArgs(args)
	if err != nil {
		return err
	}
	jdk, err := settings.JDK(c)
	if err != nil {
		return err
	}
	p := &printer{options: options, c: c, jdk: jdk, out: bufio.NewWriterSize(stdout, 128<<10), warn: warn, inHex: map[string]bool{}}
	tried, failed := 0, 0
all:
	for _, pattern := range patterns {
		for err := range p.printMatches(ctx, pattern) {
			// The writer keeps its error, which tells it from those of reading.
			switch outErr := p.out.Flush(); {
			case isBrokenPipe(outErr):
				break all
			case outErr != nil:
				return outErr
			case ctx.Err() != nil:
				return context.Cause(ctx)
			case err != nil:
				warn(err)
				failed++
			}
			tried++
		}
	}
	if failed > 0 {
		return fmt.Errorf("could not print %d of %d paths", failed, tried)
	}
	return nil
}

// printMatches prints the files of a pattern one by one, and yields how each went.
func (p *printer) printMatches(ctx context.Context, pattern string) iter.Seq[error] {
	return func(yield func(error) bool) {
		fsys, matches, err := glob(ctx, p.c, pattern)
		if err != nil {
			yield(err)
			return
		}
		for _, match := range matches {
			if !yield(p.printFile(ctx, fsys, match)) {
				return
			}
		}
	}
}

func glob(ctx context.Context, c *conf.Configuration, pattern string) (filesystem.FileSystem, []filesystem.FileStatus, error) {
	path, err := filesystem.ParsePath(pattern)
	if err != nil {
		return nil, nil, err
	}
	fsys, _, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, nil, err
	}
	matches, err := filesystem.Glob(ctx, fsys, path)
	if err == nil && len(matches) == 0 || errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: No such file or directory", fsys.Qualify(path))
	}
	return fsys, matches, err
}
