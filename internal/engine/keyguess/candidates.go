package keyguess

import "slices"

// candidatesIn lists the fields that keys may have, all sorting upwards. Of two that
// agree equally well with a comparator, the earlier is the safer choice.
func candidatesIn(keys [][]byte) []Field {
	layout := findLayout(keys)
	var texts, numbers []Field
	rests := slices.Clone(keys)
	for i := 0; i <= len(layout); i++ {
		fixed, _ := lengthRange(rests)
		if i < len(layout) {
			fixed = layout[i].offset
		}
		for offset := range min(fixed, maxOffset) {
			place := Field{before: layout[:i], offset: offset}
			texts = append(texts, stringsOfOneLength(place, rests)...)
			numbers = append(numbers, fixedNumbers(place, fixed-offset)...)
		}
		if i == len(layout) {
			break
		}

		v := layout[i]
		place := Field{before: layout[:i], offset: v.offset}
		if v.encoding.isString() {
			texts = append(texts, inEachCasing(place, v.encoding)...)
		}
		// Numbers that are written as text sort by their lengths first.
		numbers = append(numbers, headerAsNumber(place, v.encoding))
		for k := range rests {
			rests[k], _ = v.skip(rests[k])
		}
	}
	// A narrow number may be part of a field, and then the next field is the rest of it.
	// A wide one may reach into a field that sorts another way.
	slices.SortStableFunc(numbers, func(a, b Field) int { return preference[a.width] - preference[b.width] })
	return append(texts, numbers...)
}

// preference orders the widths of numbers. That of a VLong is zero.
var preference = map[int]int{0: 0, 4: 1, 8: 2, 2: 3, 1: 4}

// stringsOfOneLength finds strings such as dates, which the layout takes for fixed bytes.
func stringsOfOneLength(place Field, rests [][]byte) (fields []Field) {
	for _, e := range []encoding{vintString, shortString, intString} {
		first, _, _ := e.cut(rests[0][place.offset:])
		differs := func(rest []byte) bool {
			body, _, _ := e.cut(rest[place.offset:])
			return len(body) != len(first)
		}
		if len(first) > 0 && !slices.ContainsFunc(rests, differs) {
			fields = append(fields, inEachCasing(place, e)...)
		}
	}
	return fields
}

func inEachCasing(place Field, e encoding) (fields []Field) {
	place.encoding = e
	for _, c := range []casing{asWritten, lowerCase, upperCase} {
		place.casing = c
		fields = append(fields, place)
	}
	return fields
}

// fixedNumbers lists the numbers that fit in so many bytes.
func fixedNumbers(place Field, room int) (fields []Field) {
	for width := 1; width <= min(room, 8); width *= 2 {
		for _, e := range []encoding{signed, unsigned, float} {
			if e != float || width >= 4 {
				place.encoding, place.width, place.room = e, width, room
				fields = append(fields, place)
			}
		}
	}
	return fields
}

// headerAsNumber reads a VLong, or the length of a string.
func headerAsNumber(place Field, e encoding) Field {
	switch e {
	case shortString:
		place.encoding, place.width = unsigned, 2
	case intString:
		place.encoding, place.width = unsigned, 4
	default:
		place.encoding = vlong
	}
	return place
}
