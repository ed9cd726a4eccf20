package join

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// opener fits an expression to a split and to the mapper's types, and opens its tables.
type opener struct {
	ctx     context.Context
	conf    *conf.Configuration
	reader  *reader
	key     writable.Writable // of the tables' type
	compare order
	fields  []string // lead from the mapper's value to the one that is being opened
}

// misfit is the error for types that another attempt would find as wrong.
func misfit(format string, args ...any) error { return baddata.Mark(fmt.Errorf(format, args...)) }

func (o *opener) openRoot(root *node, split input.Split, value writable.Writable) (err error) {
	if err := checkShape(root, split); err != nil {
		return err
	}
	if o.key = o.reader.key; erased.IsIgnored(o.key) {
		first, firstSplit := root, split
		for first.op != opTable {
			first, firstSplit = first.sources[0], firstSplit.(*Split).Get(0)
		}
		if o.key, err = o.newStored(first, firstSplit, keyField); err != nil {
			return err
		}
	}
	orderOf, err := configuredComparator(o.conf)
	if err != nil {
		return err
	}
	if o.compare, err = orderOf(o.conf, o.key); err != nil {
		return baddata.Mark(err)
	}
	o.reader.root, err = o.open(root, split, value)
	return err
}

// checkShape tells whether a split was made for the expression.
func checkShape(n *node, split input.Split) (err error) {
	if n.op == opTable {
		return nil
	}
	joined, ok := split.(*Split)
	if !ok || joined == nil || len(joined.sources) != len(n.sources) {
		return misfit("the split %v is not one of %s", split, n.text)
	}
	for i, source := range n.sources {
		err = errors.Join(err, checkShape(source, joined.Get(i)))
	}
	return err
}

// open returns a source that fills value.
func (o *opener) open(n *node, split input.Split, value writable.Writable) (source, error) {
	switch n.op {
	case opTable:
		return o.openTable(n, split, value)
	case OpOverride:
		return o.openOverride(n, split.(*Split), value)
	}
	return o.openProduct(n, split.(*Split), value)
}

func (o *opener) openTable(n *node, split input.Split, value writable.Writable) (_ source, err error) {
	t := &table{aheadKey: erased.NewLike(o.key), aheadValue: erased.NewLike(value), compare: o.compare, value: value}
	t.taken.key = erased.NewLike(o.key)
	if err := n.format.CheckTypes(t.aheadKey, t.aheadValue); err != nil {
		return nil, o.tableMisfit(n, value, err)
	}
	if t.reader, err = n.format.NewRecordReader(o.ctx, o.conf, split, t.aheadKey, t.aheadValue); err != nil {
		if errors.Is(err, seqfile.ErrWrongClass) {
			err = o.tableMisfit(n, value, err)
		}
		return nil, err
	}
	o.reader.tables = append(o.reader.tables, t)
	return t, t.readAhead()
}

// tableMisfit explains a format's error, which takes the value of one table for that of the mapper.
func (o *opener) tableMisfit(n *node, value writable.Writable, err error) error {
	place := "the mapper's value"
	if len(o.fields) > 0 {
		place = "the field " + strings.Join(o.fields, ".") + " of " + place
	}
	if !errors.Is(err, seqfile.ErrWrongClass) {
		err = errors.New(strings.Replace(err.Error(), "the mapper takes", "those are", 1))
	}
	if _, isTuple := value.(tuple); isTuple {
		place += ", which is a tuple, although a table or an override gives plain values"
	}
	return misfit("%s is read into the mapper's key and %s: %w", n.text, place, err)
}

func (o *opener) openOverride(n *node, split *Split, value writable.Writable) (source, error) {
	join := &override{queue: queue{compare: o.compare}}
	for i, child := range n.sources {
		opened, err := o.open(child, split.Get(i), value)
		if err != nil {
			return nil, err
		}
		join.offer(&member{source: opened, index: i})
	}
	return join, nil
}

func (o *opener) openProduct(n *node, split *Split, value writable.Writable) (_ source, err error) {
	join := &product{queue: queue{compare: o.compare}, isInner: n.op == OpInner, has: make([]bool, len(n.sources))}
	join.value, _ = value.(tuple)
	if join.slots, err = o.newSlots(n, split, value); err != nil {
		return nil, err
	}
	depth := len(o.fields)
	defer func() { o.fields = o.fields[:depth] }()
	for i, child := range n.sources {
		if _, isTyped := value.(typedTuple); isTyped {
			o.fields = append(o.fields[:depth], fieldNames[i])
		}
		opened, err := o.open(child, split.Get(i), join.slots[i])
		if err != nil {
			return nil, err
		}
		// The new API learns a class from the first record, and a tuple's bytes name the classes.
		if _, isUntyped := value.(*Tuple); isUntyped && child.op == opTable && opened.nextKey() == nil && !settings.IsOldAPI(o.conf) {
			join.slots[i] = new(writable.Null)
		}
		join.all = append(join.all, &member{source: opened, index: i, isJoin: child.op != opTable})
		join.offer(join.all[i])
	}
	return join, nil
}

// newSlots returns a value for each source of an inner or outer join.
func (o *opener) newSlots(n *node, split *Split, value writable.Writable) (slots []writable.Writable, err error) {
	switch value := value.(type) {
	case *writable.Ignored:
		for range n.sources {
			slots = append(slots, value)
		}
	case typedTuple:
		if slots, err = value.newSlots(); err == nil && len(slots) != len(n.sources) {
			err = misfit("the mapper takes a tuple of %d values, but the number of sources is %d in %s", len(slots), len(n.sources), n.text)
		}
	case tuple:
		slots = make([]writable.Writable, len(n.sources))
		for i := 0; i < len(slots) && err == nil; i++ {
			slots[i], err = o.newValue(n.sources[i], split.Get(i), value)
		}
	default:
		err = misfit("%s gives a join.Pair, a join.Triple or a join.Tuple, but the mapper takes a %T", n.text, value)
	}
	return slots, err
}

// newValue returns a value of the type that a source gives within the untyped tuple outer.
func (o *opener) newValue(n *node, split input.Split, outer tuple) (writable.Writable, error) {
	switch n.op {
	case opTable:
		return o.newStored(n, split, valueField)
	case OpOverride:
		return o.newValue(n.sources[0], split.(*Split).Get(0), outer)
	}
	return erased.NewLike(outer), nil
}

const keyField, valueField = 0, 1

// newStored returns a key or a value of the type that a table holds, where the mapper does not tell.
func (o *opener) newStored(n *node, split input.Split, field int) (writable.Writable, error) {
	if file, ok := split.(*input.FileSplit); ok && reflect.TypeOf(n.format) == reflect.TypeFor[input.SequenceFile]() {
		return o.newFromHeader(file, field)
	}
	usual := []writable.Writable{new(writable.Text), new(writable.Long), new(writable.Bytes), new(writable.Int), new(writable.Null)}
	for _, key := range usual {
		for _, value := range usual {
			if record := [...]writable.Writable{keyField: key, valueField: value}; n.format.CheckTypes(key, value) == nil {
				return record[field], nil
			}
		}
	}
	return nil, misfit("cannot tell the types of %s: have the mapper take its key, and a join.Pair or a join.Triple", n.text)
}

func (o *opener) newFromHeader(split *input.FileSplit, field int) (writable.Writable, error) {
	file, err := seqfile.OpenRaw(o.ctx, o.conf, split.Path())
	if err != nil {
		return nil, err
	}
	classes := [...]string{keyField: file.Header().KeyClass, valueField: file.Header().ValueClass}
	stored, err := writable.New(classes[field])
	if err != nil {
		err = misfit("%s: %w: call writable.Register, or have the mapper name the type", split.Path(), err)
	}
	return stored, errors.Join(err, file.Close())
}
