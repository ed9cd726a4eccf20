//go:build hadoop

package twin

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

var sideOutput = mapreduce.NewNamedOutput[writable.Long, writable.Text]("side", output.Text{})

// task is what both APIs offer to a mapper or a reducer.
type task struct {
	mapreduce.TaskContext
	write func(key, value writable.Writable) error
}

// steps is what a mapper, a combiner or a reducer does, whatever its API and its types.
type steps struct {
	*job
	role  string // "map", "combine" or "reduce"
	calls int64
}

func (s *steps) start(j *job, role string) { s.job, s.role = j, role }

// throw is Java's throw. A port may return an error, or let a mistake panic.
func (s *steps) throw(format string, args ...any) error {
	err := fmt.Errorf("thrown in "+format+".", args...)
	if s.Panics {
		panic(err)
	}
	return err
}

func (s *steps) setUp() error {
	if s.ThrowIn == s.role+" setup" {
		return s.throw("%s setup", s.role)
	}
	return nil
}

func (s *steps) cleanUp(t task) error {
	if s.ThrowIn == s.role+" cleanup" {
		return s.throw("%s cleanup after %d calls", s.role, s.calls)
	}
	if s.role == "map" && s.WritesInCleanup && s.calls > 0 {
		return s.writeFromPools(t, java.NewRandom(s.calls))
	}
	return nil
}

func (s *steps) mapRecord(t task, key, value writable.Writable) error {
	s.calls++
	sum := digest(key)*31 + digest(value)
	if s.ShowsTask {
		sum += int64(t.TaskNumber())
	}
	if s.ThrowIn == "map" && sum%int64(s.FailEvery) == 0 {
		return s.throw("map %d at call %d", t.TaskNumber(), s.calls)
	}
	if s.Counts {
		t.Counter("Input", "digests").Increment(sum)
		t.Counter(fmt.Sprint("Größe ", sum%2), fmt.Sprint("class ", sum%3)).Increment(sum%5 - 2)
	}
	if s.SideOutput && sum%3 == 0 {
		if err := sideOutput.Write(t.TaskContext, writable.Long(sum), fmt.Append(nil, "call ", s.calls)); err != nil {
			return err
		}
	}
	random := java.NewRandom(sum)
	for range below(random, s.Fanout+1) {
		if err := s.writeFromPools(t, random); err != nil {
			return err
		}
	}
	return nil
}

func (s *steps) writeFromPools(t task, random *java.Random) error {
	key := below(random, len(s.keys))
	value := key % len(s.values)
	if !s.ValuesFollowKeys {
		value = below(random, len(s.values))
	}
	return t.write(s.keys[key], s.values[value])
}

func below(random *java.Random, bound int) int { return int(random.NextIntN(int32(bound))) }

// reduceGroup serves combiners too. In the new API, key changes with each value.
func (s *steps) reduceGroup(t task, key writable.Writable, values iter.Seq[writable.Writable]) error {
	s.calls++
	name := s.Reducer
	if s.role == "combine" {
		name = s.Combiner
		// Which key a combiner meets first depends on the buffers, so the message names none.
		if s.ThrowIn == "combine" && digest(key)%int64(s.FailEvery) == 0 {
			return s.throw("combine")
		}
	} else if s.ThrowIn == "reduce" && s.calls == int64(s.FailEvery) {
		return s.throw("reduce %d at call %d", t.TaskNumber(), s.calls)
	} else if s.Counts {
		t.Counter("Groups", fmt.Sprint("of reducer ", t.TaskNumber())).Increment(1)
	}

	switch name {
	case "copy":
		return copyValues(t, key, values, math.MaxInt)
	case "first two":
		return copyValues(t, key, values, 2)
	case "keys only":
		return t.write(key, s.values[0])
	case "sorted":
		return s.writeSorted(t, key, values)
	case "fold":
		return fold(t, key, values)
	case "digest":
		return s.writeDigest(t, key, values)
	}
	panic("no reducer " + name)
}

// copyValues leaves the values past a limit unread.
func copyValues(t task, key writable.Writable, values iter.Seq[writable.Writable], limit int) error {
	for value := range values {
		if err := t.write(key, value); err != nil {
			return err
		}
		if limit--; limit == 0 {
			break
		}
	}
	return nil
}

// writeSorted writes each record of a group, in the order of their bytes.
func (s *steps) writeSorted(t task, key writable.Writable, values iter.Seq[writable.Writable]) error {
	type serialized struct{ key, value []byte }
	var records []serialized
	for value := range values {
		records = append(records, serialized{recipe.Encode(key), recipe.Encode(value)})
	}
	slices.SortFunc(records, func(a, b serialized) int {
		return cmp.Or(bytes.Compare(a.key, b.key), bytes.Compare(a.value, b.value))
	})
	for _, record := range records {
		if err := t.write(decode(s.Key, record.key), decode(s.Value, record.value)); err != nil {
			return err
		}
	}
	return nil
}

// fold writes the first key, with the sum of the values if they are integers, and
// otherwise with the value that has the largest digest. Neither order nor batches change that.
func fold(t task, key writable.Writable, values iter.Seq[writable.Writable]) error {
	firstKey := clone(key)
	var total writable.Writable
	for value := range values {
		switch sum := total.(type) {
		case *writable.Int:
			*sum += *value.(*writable.Int)
		case *writable.Long:
			*sum += *value.(*writable.Long)
		case *writable.VLong:
			*sum += *value.(*writable.VLong)
		default:
			if total == nil || digest(value) > digest(total) {
				total = clone(value)
			}
		}
	}
	return t.write(firstKey, total)
}

// writeDigest writes the key as it stands after the loop, the number of values and the sum of their digests.
func (s *steps) writeDigest(t task, key writable.Writable, values iter.Seq[writable.Writable]) error {
	var count, sum int64
	for value := range values {
		sum += digest(value)
		count++
	}
	lastKey := ""
	if !s.Ties {
		lastKey = hex.EncodeToString(recipe.Encode(key))
	}
	return t.write(new(writable.Text(fmt.Sprintf("%s %d", lastKey, count))), new(writable.Long(sum)))
}
