package driver

import (
	"bytes"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

type keysWatched struct{}

// WatchKeys is for a reducer of the old API that keeps its key beyond a call, or changes it. It costs time for each value.
//
// Hadoop has two objects for such a reducer's keys. They take turns, and it reads ahead into the one that the reducer
// is not given. So does a watched reducer. Hadoop also regroups the values that are left if the key has changed, and
// where that would matter, a watched reducer calls [lang.Unsupported].
func WatchKeys(class *lang.Class) { lang.Attach(class, keysWatched{}) }

// oldKeys are the two objects.
type oldKeys struct {
	groups         *task.Groups
	current, ahead writable.Writable
	// first is the current key as it was given.
	first []byte
	in    writable.DataInput
	out   writable.DataOutput
}

func newOldKeys(groups *task.Groups) *oldKeys {
	return &oldKeys{groups: groups, current: newLike(groups.Key), ahead: newLike(groups.Key)}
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
