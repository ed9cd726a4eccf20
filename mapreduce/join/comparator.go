package join

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/system/registry"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

const comparatorKey = "mapreduce.join.keycomparator"

// order compares two keys, to which it is given pointers.
type order = func(a, b writable.Writable) int

// comparator returns its order for keys of the type of key, or tells why it has none.
type comparator func(c *conf.Configuration, key writable.Writable) (order, error)

var comparators = registry.New(map[string]comparator{})

// ComparatorName is the name by which a task finds a comparator. See [DefineComparator].
type ComparatorName struct{ javaClass string }

// DefineComparator makes class the counterpart of a Java class, in place of any that the class
// had before. It is usually the sort comparator of the jobs that wrote the sources. Keep the result
// in a package-level variable, so that a task in another process knows it too, and give it to
// [SetKeyComparator].
//
// As in Hadoop, a join compares keys as objects. So it refuses a [mapreduce.RawComparatorFunc].
func DefineComparator[K any, PK writable.Pointer[K]](javaClass string, class mapreduce.ComparatorClass[K]) ComparatorName {
	defined := classes.OrderOf(class)
	comparators.Set(javaClass, func(c *conf.Configuration, key writable.Writable) (order, error) {
		if want, ok := key.(PK); !ok {
			return nil, fmt.Errorf("the comparator %s takes keys of type %T, but those of the join are %T", javaClass, want, key)
		}
		if defined.Construct == nil {
			stock, err := stockComparator("the comparator "+javaClass, defined.JavaClass)
			if err != nil {
				return nil, err
			}
			return stock(c, key)
		}
		compare, err := defined.Construct(c)
		if compare == nil && err == nil {
			err = fmt.Errorf("the comparator %s compares bytes, but a join compares keys as objects: use mapreduce.ComparatorFunc or ComparatorOf", javaClass)
		}
		return compare, err
	})
	return ComparatorName{javaClass}
}

// SetKeyComparator sets mapreduce.join.keycomparator: the order in which the sources are sorted,
// which also tells the keys that match. By default it is the keys' own. That setting can also
// name a comparator of Hadoop's library, such as LongWritable$DecreasingComparator.
func SetKeyComparator(c *conf.Configuration, name ComparatorName) {
	c.Set(comparatorKey, name.javaClass)
}

func configuredComparator(c *conf.Configuration) (comparator, error) {
	class, err := c.GetTrimmed(comparatorKey, "")
	if err != nil || class == "" {
		return ownOrder, err
	}
	if defined, ok := comparators.Get(class); ok {
		return defined, nil
	}
	stock, err := stockComparator(comparatorKey, class)
	if err != nil {
		return nil, fmt.Errorf("%w\nor define it with join.DefineComparator", err)
	}
	return stock, nil
}

// stockComparator returns one of Hadoop's library. subject is what has named it.
func stockComparator(subject, class string) (comparator, error) {
	stock, err := classes.ComparatorNamed(subject, class)
	if err != nil {
		return nil, err
	}
	// A join compares objects, and the options of KeyFieldBasedComparator reach only bytes.
	return func(c *conf.Configuration, key writable.Writable) (order, error) {
		if key.JavaClass() != stock.KeyClass {
			return nil, fmt.Errorf("%s is %q, which compares %s, but the keys are %s", subject, class, stock.KeyClass, key.JavaClass())
		}
		compare, err := ownOrder(c, key)
		if stock.Decreasing {
			return func(a, b writable.Writable) int { return compare(b, a) }, err
		}
		return compare, err
	}, nil
}

func ownOrder(_ *conf.Configuration, key writable.Writable) (order, error) {
	compare := erased.OrderOf(key)
	if compare == nil {
		return nil, fmt.Errorf("cannot join by keys of type %T: they are not writable.Comparable", key)
	}
	return compare, nil
}
