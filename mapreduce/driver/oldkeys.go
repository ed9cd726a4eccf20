package driver

import (
	"bytes"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

type inputWatched struct{}

// WatchInput is for a class of the old API: a mapper that keeps its key or its value beyond a call, or a reducer that
// keeps or changes its key. A chain cannot pass records to such a mapper by reference. A reducer takes more time for each value.
//
// Hadoop has two objects for such a reducer's keys. They take turns, and it reads ahead into the one that the reducer
// is not given. So does a watched reducer. Hadoop also regroups the values that are left if the key has changed, and
// where that would matter, a watched reducer calls [lang.Unsupported].
func WatchInput(class *lang.Class) { lang.Attach(class, inputWatched{}) }

// oldKeys are the two objects.
type oldKeys struct {
	groups         *task.Groups
	current, ahead writable.Writable
	// first is the current key as it was given.
	first []byte
	in    writable.DataInput
	out   writable.DataOutput
}

// watchKeys returns a function that calls reduce for the current group, with one of the two objects.
func watchKeys[V any](groups *task.Groups, values *collection.Iterator[V], reduce func(any, *collection.Iterator[V]) error) func() error {
	keys := &oldKeys{groups: groups, current: newLike(groups.Key), ahead: newLike(groups.Key)}
	watched := collection.NewIterator(values.HasNext, func() V {
		value := values.Next()
		keys.readAhead()
		return value
	})
	return func() error {
		err := reduce(keys.startGroup(), watched)
		if err == nil && values.HasNext() {
			keys.readAhead() // Hadoop passes over the rest in the same way.
		}
		return err
	}
}

func (k *oldKeys) startGroup() writable.Writable {
	k.current, k.ahead = k.ahead, k.current
	k.first = append(k.first[:0], k.serialized(k.groups.Key)...)
	k.read(k.current, k.first)
	return k.current
}

// readAhead follows each value.
func (k *oldKeys) readAhead() {
	next, ok := k.groups.KeyAhead()
	if !ok {
		return
	}
	k.read(k.ahead, next)
	if now := k.serialized(k.current); !bytes.Equal(now, k.first) && (k.groups.HasValue() || bytes.Equal(now, next)) {
		lang.Unsupported("regroup the values of a reducer of the old API, which has changed its key before it has read them all")
	}
}

func (k *oldKeys) read(key writable.Writable, data []byte) {
	k.in.Reset(data)
	key.ReadFields(&k.in)
	lang.Throw(k.in.Err())
}

func (k *oldKeys) serialized(key writable.Writable) []byte {
	k.out.Reset(k.out.Bytes()[:0])
	key.Write(&k.out)
	return k.out.Bytes()
}
