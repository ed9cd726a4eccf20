package writable

import "unsafe"

const (
	// A longer string has an allocation of its own.
	maxSharedString = 64
	// So have the first few, because many a DataInput reads only one record.
	stringsBeforeSharing = 8
)

// stringMaker puts short strings side by side in blocks, since allocating one takes longer than all
// the rest of reading it. The zero value is ready for use.
type stringMaker struct {
	block *stringBlock
	made  int // up to stringsBeforeSharing
}

// A stringBlock takes 256 bytes. It knows itself how much of it is used, so that two copies of a
// DataInput never write to one place.
type stringBlock struct {
	used  uint8
	bytes [255]byte
}

func (m *stringMaker) copyOf(data []byte) string {
	if len(data) == 0 || len(data) > maxSharedString {
		return string(data)
	}
	if m.block == nil || int(m.block.used)+len(data) > len(m.block.bytes) {
		if m.made < stringsBeforeSharing {
			m.made++
			return string(data)
		}
		m.block = new(stringBlock)
	}
	place := m.block.bytes[m.block.used:]
	m.block.used += uint8(copy(place, data))
	return unsafe.String(&place[0], len(data))
}
