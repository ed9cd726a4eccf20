package regex

// maxOpening is how many bytes of a match a startFinder looks at.
const maxOpening = 15

// An opening tells which bytes a match can have at each of its first positions.
type opening struct {
	bytes []byteSet
	whole bool // Each match has exactly so many bytes, so what follows can be appended.
}

func openingOf(n node) opening {
	switch n := n.(type) {
	case literal:
		o := opening{whole: len(n) <= maxOpening}
		for _, b := range []byte(n[:min(len(n), maxOpening)]) {
			o.bytes = append(o.bytes, bytesOf(b))
		}
		return o
	case *charSet:
		return opening{[]byteSet{n.firstBytes()}, n.noWide()}
	case anchor, lookaround:
		return opening{whole: true}
	case capture:
		return openingOf(n.body)
	case atomicGroup:
		return openingOf(n.body)
	case sequence:
		o := opening{whole: true}
		for i := 0; i < len(n) && o.whole; i++ {
			o = o.then(openingOf(n[i]))
		}
		return o
	case alternation:
		o := openingOf(n[0])
		for _, choice := range n[1:] {
			o = o.or(openingOf(choice))
		}
		return o
	case repetition:
		o, round := opening{whole: true}, openingOf(n.body)
		for i := 0; i < min(n.min, maxOpening+1) && o.whole; i++ {
			o = o.then(round)
		}
		o.whole = o.whole && n.min == n.max
		return o
	}
	return opening{}
}

func (o opening) then(next opening) opening {
	joined := append(o.bytes, next.bytes...)
	return opening{joined[:min(len(joined), maxOpening)], next.whole && len(joined) <= maxOpening}
}

func (o opening) or(other opening) opening {
	either := opening{whole: o.whole && other.whole && len(o.bytes) == len(other.bytes)}
	for i := range min(len(o.bytes), len(other.bytes)) {
		either.bytes = append(either.bytes, o.bytes[i].or(other.bytes[i]))
	}
	return either
}

// bytesBefore returns the bytes after which in, an anchor or a look-behind, can hold.
func (in *instruction) bytesBefore() byteSet {
	switch {
	case in.op == opAnchor && in.anchor == wordBoundary && in.first.without(wordChar.ascii).empty():
		return allBytes.without(wordChar.ascii)
	case in.op == opAnchor && in.anchor == lineStart:
		return bytesOf('\n', '\r').or(allBytes.without(asciiBytes))
	case in.op == opAfterText && !in.negated:
		return bytesOf(in.text[len(in.text)-1])
	case in.op == opAfterChar && in.negated:
		return allBytes.without(in.set.ascii)
	case in.op == opAfterChar:
		return in.set.ascii.or(allBytes.without(asciiBytes))
	}
	return allBytes
}
