package regex

// A memo keeps an expression such as (\w+\s?){1,30} from taking exponential time. It
// has a bit for each opVisit and position, which is set when the one is tried at the
// other. A search that comes there again has already failed from there, unless that
// try was part of a match. So each match is followed by a call of forget. The bit
// of an opRound is set only after a failure.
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

// begin starts a search. It keeps what it knows only if this search and the last are resumable.
func (m *memo) begin(points, limitBytes int, resumable bool) {
	if !resumable || !m.resumable {
		m.bits, m.firstRow, m.points, m.limit = m.bits[:0], 0, points, limitBytes/8
	}
	m.resumable = resumable
}

// startAt moves the rows along, so that a long input does not outrun them.
func (m *memo) startAt(at int) {
	if row := at / 64; len(m.bits) == 0 || (row-m.firstRow)*m.points > m.limit/2 {
		m.bits, m.firstRow = m.bits[:0], row
	}
}

func (m *memo) index(point, at int) int { return (at/64-m.firstRow)*m.points + point }

func (m *memo) has(point, at int) bool {
	index := m.index(point, at)
	return index >= 0 && index < len(m.bits) && m.bits[index]&(1<<(at%64)) != 0
}

// firstVisit sets a bit, and reports whether it was clear.
func (m *memo) firstVisit(point, at int) bool {
	index := m.index(point, at)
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
