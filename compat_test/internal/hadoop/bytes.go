package hadoop

import "golang.org/x/text/encoding/charmap"

// Bytes is any sequence of bytes. In JSON each byte is one ISO 8859-1
// character, so that invalid UTF-8 survives and ASCII stays readable.
// Probe.bytes converts it on the Java side.
type Bytes string

// MarshalText implements [encoding.TextMarshaler].
func (b Bytes) MarshalText() ([]byte, error) {
	return charmap.ISO8859_1.NewDecoder().Bytes([]byte(b))
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *Bytes) UnmarshalText(text []byte) error {
	raw, err := charmap.ISO8859_1.NewEncoder().Bytes(text)
	*b = Bytes(raw)
	return err
}
