package ifile

import "github.com/howdah-mr/howdah/internal/format/vint"

// Records that stay in this process may have a mark that Hadoop's format lacks. It stands
// for more copies of the record before it:
//
//	+----+-------+
//	| fe | count |
//	+----+-------+
//
// The byte is the VInt -2, which is no key's length, and the count is a VInt.
const repeatMark = 0xfe

// MaxRepeatsSize bounds the bytes that AppendRepeats adds.
const MaxRepeatsSize = 10

// AppendRepeats appends a mark for count more copies of the last record in dst.
func AppendRepeats(dst []byte, count int) []byte {
	return vint.Append(append(dst, repeatMark), int64(count))
}

// ReadRepeatingRecords is [ReadRecords] for records that may have the marks of
// [AppendRepeats]. They must not have come from another process.
func ReadRepeatingRecords(records []byte) Reader { return Reader{window: records, mayRepeat: true} }

// SkipRepeats moves past the copies of the current record that a mark stands for, and
// returns their number.
func (r *Reader) SkipRepeats() int {
	if !r.atMark() {
		return 0
	}
	count, size := vint.Decode(r.window[1:])
	left := int(count) - int(r.repeated)
	r.window, r.repeated = r.window[1+size:], 0
	return left
}

func (r *Reader) atMark() bool { return r.mayRepeat && len(r.window) > 0 && r.window[0] == repeatMark }

// repeat moves to the next copy. The mark stays at the start of the window until the last,
// which keeps Next from having to look for anything else.
func (r *Reader) repeat() {
	r.repeated++
	if count, _ := vint.Decode(r.window[1:]); int64(r.repeated) == count {
		r.SkipRepeats()
	}
}
