package timsort

// A merger moves the shorter of two runs aside, and fills the gap from that end.
type merger[E any] struct {
	*sorter[E]
	left, right []E // what is still to be placed
	gap         []E // where it goes
	backward    bool
}

// merge merges two neighbours, of which the right has the smallest element and the left the largest.
func (s *sorter[E]) merge(left, right []E) bool {
	m := merger[E]{s, left, right, left[:len(left)+len(right)], len(left) > len(right)}
	aside, inPlace := m.roles()
	s.spare = append(s.spare[:0], *aside...)
	*aside = s.spare

	if m.take(inPlace, 1); m.isOpen() {
		for m.step() && m.gallop() {
			s.patience = max(s.patience, 0) + 2
		}
		s.patience = max(s.patience, 1)
	}
	sound := len(*aside) > 0 // Its far end has been found to lie beyond all of the other run.
	m.take(inPlace, len(*inPlace))
	m.take(aside, len(*aside))
	return sound
}

func (m *merger[E]) roles() (aside, inPlace *[]E) {
	if m.backward {
		return &m.right, &m.left
	}
	return &m.left, &m.right
}

// isOpen tells whether the order of what is left is still unknown.
func (m *merger[E]) isOpen() bool {
	aside, inPlace := m.roles()
	return len(*aside) > 1 && len(*inPlace) > 0
}

func (m *merger[E]) next(run []E) E {
	if m.backward {
		return run[len(run)-1]
	}
	return run[0]
}

// take places the next n elements of a run.
func (m *merger[E]) take(run *[]E, n int) {
	if m.backward {
		copy(m.gap[len(m.gap)-n:], (*run)[len(*run)-n:])
		m.gap, *run = m.gap[:len(m.gap)-n], (*run)[:len(*run)-n]
	} else {
		copy(m.gap, (*run)[:n])
		m.gap, *run = m.gap[n:], (*run)[n:]
	}
}

// step places one element at a time, until one run keeps winning. It returns isOpen.
func (m *merger[E]) step() bool {
	var leader *[]E
	for wins := 0; leader == nil || wins < m.patience; wins++ {
		winner := &m.left
		if rightIsSmaller := m.compare(m.next(m.right), m.next(m.left)) < 0; rightIsSmaller != m.backward {
			winner = &m.right
		}
		if winner != leader {
			leader, wins = winner, 0
		}
		if m.take(winner, 1); !m.isOpen() {
			return false
		}
	}
	return true
}

// gallop places stretches of each run by turns, for as long as they are long. It returns isOpen.
func (m *merger[E]) gallop() bool {
	for {
		ofLeft := m.leap(&m.left, &m.right, m.placeAfter(m.next(m.right), m.left, m.backward))
		if !m.isOpen() {
			return false
		}
		ofRight := m.leap(&m.right, &m.left, m.placeBefore(m.next(m.left), m.right, m.backward))
		if !m.isOpen() {
			return false
		}
		if m.patience--; max(ofLeft, ofRight) < gallopWin {
			return true
		}
	}
}

// leap takes a run up to the place of the other's next element, and then that element. It returns
// how much of the run it has taken.
func (m *merger[E]) leap(run, other *[]E, place int) int {
	if m.backward {
		place = len(*run) - place
	}
	if m.take(run, place); m.isOpen() {
		m.take(other, 1)
	}
	return place
}
