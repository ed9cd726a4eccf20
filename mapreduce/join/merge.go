package join

import (
	"container/heap"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// member is a source within a join.
type member struct {
	source
	index  int
	next   writable.Writable // what nextKey returned last
	isJoin bool

	// These are of the join's current key.
	records       int
	exceedsHadoop bool
}

// queue is a heap of the members that have keys left, with the smallest on top.
//
// Keys that a comparator calls equal may differ, and the mapper gets that of the member on top.
// Package heap breaks ties as Java's PriorityQueue does, so that is the key which Hadoop gives.
type queue struct {
	members []*member
	compare order
}

func (q *queue) Len() int           { return len(q.members) }
func (q *queue) Less(i, j int) bool { return q.compare(q.members[i].next, q.members[j].next) < 0 }
func (q *queue) Swap(i, j int)      { q.members[i], q.members[j] = q.members[j], q.members[i] }
func (q *queue) Push(m any)         { q.members = append(q.members, m.(*member)) }

func (q *queue) Pop() any {
	last := q.members[len(q.members)-1]
	q.members = q.members[:len(q.members)-1]
	return last
}

// offer adds a member, unless it has no key left.
func (q *queue) offer(m *member) {
	if m.next = m.nextKey(); m.next != nil {
		heap.Push(q, m)
	}
}

func (q *queue) nextKey() writable.Writable {
	if len(q.members) == 0 {
		return nil
	}
	return q.members[0].next
}

// takeTop removes the member on top, and has it take its key.
func (q *queue) takeTop() (*member, *takenKey, error) {
	m := heap.Pop(q).(*member)
	g, err := m.take()
	m.records, m.exceedsHadoop = g.records, g.exceedsHadoop
	return m, g.takenKey, err
}

// hasMore tells whether the member on top is to take its key, which any is while key is nil.
func (q *queue) hasMore(key *takenKey) bool {
	return key == nil || len(q.members) > 0 && q.compare(q.members[0].next, key.key) == 0
}

// product is an inner or an outer join. Its records are numbered as a number is written: each
// member that has the key gives one digit, and the last gives the lowest.
type product struct {
	queue
	all     []*member
	isInner bool

	slots []writable.Writable // The members fill these.
	has   []bool
	value tuple // nil if the mapper ignores it
}

func (p *product) take() (group, error) {
	for _, m := range p.all {
		m.records = 0
	}
	var g group
	for p.hasMore(g.takenKey) {
		m, key, err := p.takeTop()
		if err != nil {
			return group{}, err
		}
		if g.takenKey == nil {
			g.takenKey = key
		}
		p.offer(m)
	}

	for i, m := range p.all {
		p.has[i] = m.records > 0
		switch {
		case m.records == 0 && p.isInner:
			return group{takenKey: g.takenKey}, nil
		case m.records == 0:
		case m.records > 1 && g.records > math.MaxInt/m.records:
			return group{}, errorAt(g.position, fmt.Errorf("%w: the key %.100q would give more than %d records",
				errors.ErrUnsupported, task.Describe(g.key), math.MaxInt))
		default:
			// Hadoop cannot go through the records of a nested join a second time.
			g.exceedsHadoop = g.exceedsHadoop || m.exceedsHadoop || m.isJoin && g.records > 1
			g.records = max(g.records, 1) * m.records
		}
	}
	return g, nil
}

func (p *product) load(number int) error {
	if p.value == nil {
		return nil
	}
	for _, m := range slices.Backward(p.all) {
		if m.records == 0 {
			continue
		}
		digit := 0
		if m.records > 1 {
			number, digit = number/m.records, number%m.records
		}
		if err := m.load(digit); err != nil {
			return err
		}
	}
	p.value.set(p.slots, p.has)
	return nil
}

// override gives the records of the last member that has the key. All its members fill one value.
type override struct {
	queue
	winner  *member
	holders []*member // of the current key
}

func (o *override) take() (group, error) {
	var first *takenKey
	o.holders = o.holders[:0]
	winner := 0
	for o.hasMore(first) {
		m, key, err := o.takeTop()
		if err != nil {
			return group{}, err
		}
		if first == nil {
			first = key
		} else if m.index > o.holders[winner].index {
			winner = len(o.holders)
		}
		o.holders = append(o.holders, m)
	}
	o.winner = o.holders[winner]

	// The winner returns last, as in Hadoop, since the order decides later ties.
	for _, m := range slices.Delete(o.holders, winner, winner+1) {
		o.offer(m)
	}
	o.offer(o.winner)
	return group{first, o.winner.records, o.winner.exceedsHadoop}, nil
}

func (o *override) load(i int) error { return o.winner.load(i) }
