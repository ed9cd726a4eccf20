package regex

// lastRun returns the start and the end of the latest run of an opGreedy or an opLazy
// that has a slot. When the instruction is reached again, every end in that run has
// failed, so it need not offer them again. That keeps (.*) (.*) (.*) linear.
func (m *Machine) lastRun(in *instruction) *[2]int32 { return (*[2]int32)(m.slots()[in.slot:]) }

// longest returns the first end to try for an opGreedy that starts at a position, or -1.
func (m *Machine) longest(in *instruction, start int) int {
	var high int
	if in.slot == 0 {
		high = in.set.skip(m.input, start)
	} else {
		high = m.untriedEnd(in, start)
	}
	m.work += int64(high - start)
	return in.next.lastStart(m.input, start+in.min, high)
}

// untriedEnd returns the furthest end of the run from start that has not been tried.
// If there is none, the result is less than start+in.min.
func (m *Machine) untriedEnd(in *instruction, start int) int {
	tried := m.lastRun(in)
	triedStart, triedEnd := int(tried[0]), int(tried[1])
	s := m.input
	switch {
	case start < triedStart:
		s = s[:triedStart]
	case start <= triedEnd:
		return start - 1
	}
	end := in.set.skip(s, start)
	if end == triedStart {
		tried[0] = int32(start) // The two runs are one.
		return end + in.min - 1
	}
	*tried = [2]int32{int32(start), int32(end)}
	return end
}

// shortest returns the first end from at on that is worth trying for an opLazy whose
// run begins at start, or -1.
func (m *Machine) shortest(in *instruction, start, at int) int {
	s, from := m.input, at
	var tried *[2]int32
	if in.slot != 0 {
		if tried = m.lastRun(in); int(tried[0]) <= start && start <= int(tried[1]) {
			return -1
		}
	}
	found := false
	for {
		at = in.filler.skip(s, at)
		if found = in.next.first.has(byteAt(s, at)); found {
			break
		}
		size := in.set.size(s, at)
		if size == 0 {
			break
		}
		at += size
	}
	m.work += int64(at - from)
	switch {
	case tried != nil && start < int(tried[0]) && int(tried[0]) <= at:
		tried[0] = int32(start) // The two runs are one.
		return -1
	case found:
		return at
	}
	m.exhaust(in, start, at)
	return -1
}

// lengthen is shortest for a run that has failed with the given end.
func (m *Machine) lengthen(in *instruction, start, end int) int {
	size := in.set.size(m.input, end)
	if size == 0 {
		m.exhaust(in, start, end)
		return -1
	}
	return m.shortest(in, start, end+size)
}

// exhaust notes that every end of a run of an opLazy has failed.
func (m *Machine) exhaust(in *instruction, start, end int) {
	if in.slot != 0 {
		*m.lastRun(in) = [2]int32{int32(start), int32(end)}
	}
}
