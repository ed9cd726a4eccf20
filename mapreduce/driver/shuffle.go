package driver

import (
	"errors"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/internal/bridge"
)

// keyClass is what the engine needs of a key's Go type.
type keyClass struct {
	newSpec func() any
	// compare is the keys' compareTo. It is nil if they have none.
	compare func(a, b writable.Writable) int
	// isTyped tells that the engine can call compareTo by itself.
	isTyped bool
}

// RegisterWritable is [writable.Register], and also lets a job sort keys of type T. For that, it needs a comparator,
// or a method CompareTo that takes a T or something that a *T can be assigned to.
func RegisterWritable[T any, P writable.Pointer[T]]() {
	writable.Register[T, P]()
	class := keyClass{newSpec: func() any { return new(mapreduce.Spec[T, writable.Null]) }, compare: compareToOf[T, P]()}
	_, class.isTyped = any(new(T)).(writable.Comparable[T])
	lang.Attach(lang.ClassNamed(P(new(T)).JavaClass()), class)
}

func init() {
	RegisterWritable[writable.Null]()
	RegisterWritable[writable.Boolean]()
	RegisterWritable[writable.Byte]()
	RegisterWritable[writable.Short]()
	RegisterWritable[writable.Int]()
	RegisterWritable[writable.Long]()
	RegisterWritable[writable.VInt]()
	RegisterWritable[writable.VLong]()
	RegisterWritable[writable.Float]()
	RegisterWritable[writable.Double]()
	RegisterWritable[writable.Text]()
	RegisterWritable[writable.Bytes]()
	RegisterWritable[writable.UTF8]()
	RegisterWritable[writable.MD5Hash]()
}

func (l *loader) loadShuffle() error {
	p, classes := l.program, MapOutputClasses(l.conf)
	keys, keyErr := find[keyClass]("class of keys", classes.Key.Name())
	value, valueErr := newWritable(classes.Value.Name())
	if err := errors.Join(keyErr, valueErr); err != nil {
		return err
	}
	types := task.Record{Key: lang.Must(newWritable(classes.Key.Name())), Value: value}
	p.NewIntermediate = func() task.Record {
		record := task.Record{Key: newLike(types.Key), Value: newLike(types.Value)}
		lang.Throw(errors.Join(Configure(l.ctx, record.Key, l.taskConf), Configure(l.ctx, record.Value, l.taskConf)))
		return record
	}
	l.mapTarget = func(sink task.Sink) target { return shuffleTarget(sink, types) }

	order := l.orders(classes.Key, keys)
	partitioner, hasPartitioner := l.partitioner(classes.Key)
	// With one reducer, keys need no hash code.
	order.HasPartitioner = hasPartitioner || NumReduceTasks(l.conf) == 1
	bridge.DescribeShuffle(keys.newSpec(), order, p)
	if hasPartitioner {
		p.NewPartitioner = partitioner
	} else if sort := l.sortClass(classes.Key); sort != nil {
		// TotalOrderPartitioner and its sampler compare objects.
		var other task.Program
		order.Sort = l.comparator(sort, true)
		bridge.DescribeShuffle(keys.newSpec(), order, &other)
		p.CheckShuffle, p.NewPartitioner, p.NewKeyOrder = other.CheckShuffle, other.NewPartitioner, other.NewKeyOrder
	}
	newOrder := p.NewOrder
	p.NewOrder = func(a *task.Attempt) (shuffle.Order, error) { // A task calls it before all else of the shuffle.
		l.ctx, l.taskConf = a.Context, a.Conf
		return newOrder(a)
	}
	return nil
}

// sortClass returns the job's own sort comparator, or that which its keys define, or nil.
func (l *loader) sortClass(key *lang.Class) comparatorClass {
	if name := className(l.conf, settings.SortComparatorKey); name != "" {
		class, _ := registered[comparatorClass](name)
		return class
	}
	defined, _ := lang.Attached[definedComparator](key)
	return comparatorClass(defined)
}

// orders returns the job's comparators. They are nil where the engine has one of its own.
func (l *loader) orders(class *lang.Class, keys keyClass) (order bridge.Shuffle) {
	sort := l.sortClass(class)
	order.Sort = l.comparator(sort, false)
	if sort == nil && className(l.conf, settings.SortComparatorKey) == "" && !keys.isTyped && keys.compare != nil {
		order.Sort = func() (bridge.Comparison, error) { return bridge.Comparison{Objects: keys.compare}, nil }
	}
	grouping := func(key string) bridge.Comparator {
		name := className(l.conf, key)
		if name == "" && l.api.isOld && sort != nil && comparesBytes(sort()) {
			return l.comparator(sort, true)
		}
		class, _ := registered[comparatorClass](name)
		return l.comparator(class, l.api.isOld)
	}
	order.Grouping, order.CombinerGrouping = grouping(settings.GroupingComparatorKey), grouping(settings.CombinerComparatorKey)
	return order
}

// comparator returns nil if class is nil. Hadoop sorts serialized keys, but the old API groups objects.
func (l *loader) comparator(class comparatorClass, ofObjects bool) bridge.Comparator {
	if class == nil {
		return nil
	}
	return func() (bridge.Comparison, error) {
		comparator := class()
		return comparisonOf(comparator, MapOutputClasses(l.conf).Key, ofObjects), Configure(l.ctx, comparator, l.taskConf)
	}
}
