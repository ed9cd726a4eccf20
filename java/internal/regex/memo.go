package regex

// A memo keeps an expression such as (\w+\s?){1,30} from taking exponential time. It
// has a bit for each opVisit and position, which is set when the one is tried at the
// other. A search that comes there again has already failed from there, unless that
// try was part of a match. So each match is followed by a call of forget.
//
// Forgetting too much costs only time.
type memo struct {
	// bits has a row for each 64 positions, with a word for each point. It grows as
	// positions are reached, up to limit words.
	bits      []uint64
	firstRow  int
	points    int
	limit     int
	resumable bool // The next Find may use what the last has learnt.
}

func (m *memo) reset(points, limitBytes int) {
	m.bits, m.firstRow, m.points, m.limit = m.bits[:0], 0, points, limitBytes/8
}

// startAt moves the rows along, so that a long input does not outrun them.
func (m *memo) startAt(at int) {
	if row := at / 64; len(m.bits) == 0 || (row-m.firstRow)*m.points > m.limit/2 {
		m.bits, m.firstRow = m.bits[:0], row
	}
}

// firstVisit sets a bit, and reports whether it was clear.
func (m *memo) firstVisit(point, at int) bool {
	index := (at/64-m.firstRow)*m.points + point
	if index < 0 || index >= m.limit {
		return true
	}
	if index >= len(m.bits) {
		m.extend(index + 1)
	}
	word, bit := &m.bits[index], uint64(1)<<(at%64)
	first := *word&bit == 0
	*word |= bit
	return first
}

func (m *memo) extend(length int) {
	if length > cap(m.bits) {
		m.bits = append(make([]uint64, 0, min(2*length, m.limit)), m.bits...)
	}
	clear(m.bits[len(m.bits):length])
	m.bits = m.bits[:length]
}

// forget clears at least the positions from start to end of the points from point up
// to endPoint.
func (m *memo) forget(point, endPoint, start, end int) {
	for row := max(start/64, m.firstRow); row <= end/64; row++ {
		offset := (row - m.firstRow) * m.points
		if offset+point >= len(m.bits) {
			return
		}
		clear(m.bits[offset+point : min(offset+endPoint, len(m.bits))])
	}
}
