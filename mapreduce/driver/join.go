package driver

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
)

// JoinTable returns the expression for one table of a join.
//
// Java: CompositeInputFormat.compose(format, path).
func JoinTable(format *lang.Class, path string) string {
	return "tbl(" + format.Name() + `,"` + path + `")`
}

// Join returns the expression that joins a table for each path.
//
// Java: CompositeInputFormat.compose(op, format, paths).
func Join[P string | filesystem.Path](op string, format *lang.Class, paths ...P) string {
	tables := make([]string, len(paths))
	for i, path := range paths {
		tables[i] = JoinTable(format, fmt.Sprint(path))
	}
	return op + "(" + strings.Join(tables, ",") + ")"
}

func init() {
	input.Register(newLibrary+"join.CompositeInputFormat", anyJoin{})
	input.Register(oldPackage+"join.CompositeInputFormat", anyJoin{})
}

// anyJoin is a join whose tables decide the types of its records, unless the mapper has.
type anyJoin struct{ join.Input }

func (f anyJoin) NewRecordReader(
	ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable,
) (input.RecordReader, error) {
	if !erased.IsIgnored(key) || !erased.IsIgnored(value) {
		return f.Input.NewRecordReader(ctx, c, split, key, value)
	}
	record, err := joinedRecord(ctx, c, split)
	if err != nil {
		return nil, err
	}
	reader, err := f.Input.NewRecordReader(ctx, c, split, record.Key, record.Value)
	return joinReader{reader, record}, err
}

// firstTable matches the joins around the first table of an expression, and the format of that.
var firstTable = regexp.MustCompile(`^(.*?)tbl\s*\(\s*([^,\s]+)`)

// joinedRecord returns the key of the first table, and a tuple. An override has the value of that table.
func joinedRecord(ctx context.Context, c *conf.Configuration, split input.Split) (task.Record, error) {
	expr, err := c.Get("mapreduce.join.expr", "")
	match := firstTable.FindStringSubmatch(expr)
	if err != nil || match == nil {
		return task.Record{}, unsupported("the join %q has no table", expr)
	}
	for composite, ok := split.(*join.Split); ok; composite, ok = split.(*join.Split) {
		split = composite.Get(0)
	}
	record, err := recordOf(ctx, c, input.Registered()[match[2]], split)
	switch {
	case err != nil:
	case erased.IsIgnored(record.Key):
		err = unsupported("a join cannot read %s, which has a reader of its own", match[2])
	case !strings.Contains(match[1], "inner") && !strings.Contains(match[1], "outer"):
	case settings.IsOldAPI(c):
		record.Value = new(join.OldTuple)
	default:
		record.Value = new(join.Tuple)
	}
	return record, err
}

type joinReader struct {
	input.RecordReader
	record task.Record
}

func (r joinReader) Current() (key, value any) { return r.record.Key, r.record.Value }
