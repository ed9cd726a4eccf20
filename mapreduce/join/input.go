package join

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func init() {
	input.Register(classes.LibraryPackage+"join.CompositeInputFormat", Input{})
	input.Register(classes.OldPackage+"join.CompositeInputFormat", Input{})
}

// Input is CompositeInputFormat: it reads the join that [SetExpr] describes. No file is split.
//
// The mapper's key is that of the tables. Its value for an inner or an outer join is a [Pair], a
// [Triple] or a [Tuple], in which a nested join is again one of those. For an override it is the
// value of the sources.
//
// A map fails with [ErrUnsorted] if the keys of a file are out of order. It holds all the values
// of one key in memory, up to 512 MiB for each table.
type Input struct{}

// CheckTypes implements [input.Format]. Whether the types fit the expression shows when a split is opened.
func (Input) CheckTypes(key, value writable.Writable) error {
	return errors.Join(checkField(key), checkField(value))
}

func checkField(field writable.Writable) error {
	if serialization.IsRow(field) || serialization.IsNeeded(field) {
		return fmt.Errorf("%w: a join cannot hold a %T, which has no bytes of its own", errors.ErrUnsupported, field)
	}
	tuple, ok := field.(typedTuple)
	if !ok {
		return nil
	}
	slots, err := tuple.newSlots()
	for _, slot := range slots {
		err = errors.Join(err, checkField(slot))
	}
	return err
}

// Splits implements [input.Format]. It is an error if the sources differ in their numbers of files.
func (Input) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	root, err := configuredExpr(c)
	if err != nil {
		return nil, err
	}
	if _, err := configuredComparator(c); err != nil {
		return nil, err
	}
	if root.isLoneTable() && !settings.IsOldAPI(c) {
		slog.WarnContext(ctx, "the output differs from Hadoop's: a table that is joined with nothing gives each of its records, where Hadoop drops the first of a file and repeats the last",
			"table", root.text)
	}
	c = c.Clone()
	c.SetLong("mapreduce.input.fileinputformat.split.minsize", math.MaxInt64)
	return root.splits(ctx, c)
}

func (n *node) splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	if n.op == opTable {
		return n.tableSplits(ctx, c)
	}
	var joined []input.Split
	for i, source := range n.sources {
		splits, err := source.splits(ctx, c)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			for range splits {
				joined = append(joined, new(Split))
			}
		}
		if len(splits) != len(joined) {
			//nolint:staticcheck // Hadoop's wording.
			return nil, fmt.Errorf("Inconsistent split cardinality from child %d (%d/%d): the sources of a join need equal numbers of parts, but %s has %d and %s has %d",
				i, len(joined), len(splits), n.sources[0].text, len(joined), source.text, len(splits))
		}
		for part, split := range splits {
			joined[part].(*Split).add(split)
		}
	}
	return joined, nil
}

func (n *node) tableSplits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	c = c.Clone()
	c.Unset(settings.InputDirKey)
	if err := input.AddPaths(c, n.paths); err != nil {
		return nil, fmt.Errorf("%s: %w", n.text, err)
	}
	if err := checkSplitClass(n.format); err != nil {
		return nil, err
	}
	return n.format.Splits(ctx, c)
}

// NewSplit implements [input.Format]. It returns a [*Split].
func (Input) NewSplit() input.Split { return new(Split) }

// NewRecordReader implements [input.Format].
func (f Input) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	root, err := configuredExpr(c)
	if err != nil {
		return nil, err
	}
	r := &reader{ctx: ctx, key: key}
	o := opener{ctx: ctx, conf: c, reader: r}
	if err := o.openRoot(root, split, value); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}
