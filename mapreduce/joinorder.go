package mapreduce

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/io/writable"
)

func init() {
	classes.OrderOf = func(class any) classes.Order {
		return class.(interface{ untyped() classes.Order }).untyped()
	}
}

func (class ComparatorClass[K]) untyped() classes.Order {
	if class.construct == nil {
		return classes.Order{JavaClass: class.javaClass}
	}
	return classes.Order{Construct: func(c *conf.Configuration) (func(a, b writable.Writable) int, error) {
		comparator, err := class.construct(c)
		if err != nil || comparator.compare == nil {
			return nil, err
		}
		return comparator.deserialized(), nil
	}}
}
