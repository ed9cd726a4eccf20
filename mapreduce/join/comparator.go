package join

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/io/keyorder"
	"github.com/howdah-mr/howdah/internal/system/registry"
	"github.com/howdah-mr/howdah/io/writable"
)

const comparatorKey = "mapreduce.join.keycomparator"

// order compares two keys, to which it is given pointers.
type order = func(a, b writable.Writable) int

// comparator returns its order for keys of the type of key, or tells why it has none.
type comparator func(key writable.Writable) (order, error)

var comparators = registry.New(map[string]comparator{})

// ComparatorClass stands for a Java class that extends WritableComparator. See [DefineComparator].
type ComparatorClass struct{ javaClass string }

// DefineComparator makes compare the counterpart of a Java class, in place of any that the class
// had before. Keep the result in a package-level variable, so that a task in another process knows
// it too, and give it to [SetKeyComparator]. All tasks in a process call compare, at the same time.
func DefineComparator[K any, PK writable.Pointer[K]](javaClass string, compare func(a, b K) int) ComparatorClass {
	comparators.Set(javaClass, func(key writable.Writable) (order, error) {
		if want, ok := key.(PK); !ok {
			return nil, fmt.Errorf("the comparator %s takes keys of type %T, but those of the join are %T", javaClass, want, key)
		}
		return func(a, b writable.Writable) int { return compare(*a.(PK), *b.(PK)) }, nil
	})
	return ComparatorClass{javaClass}
}

// SetKeyComparator sets mapreduce.join.keycomparator: the order in which the sources are sorted,
// which also tells the keys that match. By default it is the keys' own. That setting can also
// name a comparator of Hadoop's library, such as LongWritable$DecreasingComparator.
func SetKeyComparator(c *conf.Configuration, class ComparatorClass) {
	c.Set(comparatorKey, class.javaClass)
}

func configuredComparator(c *conf.Configuration) (comparator, error) {
	class, err := c.GetTrimmed(comparatorKey, "")
	if err != nil || class == "" {
		return ownOrder, err
	}
	if defined, ok := comparators.Get(class); ok {
		return defined, nil
	}
	stock, err := classes.ComparatorNamed(comparatorKey, class)
	if err != nil {
		return nil, fmt.Errorf("%w\nor define it with join.DefineComparator", err)
	}
	// A join compares objects, and the options of KeyFieldBasedComparator reach only bytes.
	return func(key writable.Writable) (order, error) {
		if key.JavaClass() != stock.KeyClass {
			return nil, fmt.Errorf("%s is %q, which compares %s, but the keys are %s", comparatorKey, class, stock.KeyClass, key.JavaClass())
		}
		compare, err := ownOrder(key)
		if stock.Decreasing {
			return func(a, b writable.Writable) int { return compare(b, a) }, err
		}
		return compare, err
	}, nil
}

func ownOrder(key writable.Writable) (order, error) {
	compare := keyorder.Of(key)
	if compare == nil {
		return nil, fmt.Errorf("cannot join by keys of type %T: they are not writable.Comparable", key)
	}
	return compare, nil
}
