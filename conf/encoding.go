package conf

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode turns a document into UTF-8 with LF line ends. A byte order mark
// decides the encoding, or else the XML declaration, whose label is returned.
func decode(data []byte) (text, label string, err error) {
	var decoder transform.Transformer = transform.Nop
	if label = declaredEncoding(data); label != "" {
		charset, err := lookupEncoding(label)
		if err != nil {
			return "", "", err
		}
		decoder = charset.NewDecoder()
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return "", "", err
	}
	// A declaration that shows only now stood behind a mark. Hadoop would believe
	// it and garble the text.
	if hidden := declaredEncoding(data); label == "" && hidden != "" && !strings.HasPrefix(strings.ToUpper(hidden), "UTF") {
		return "", "", fmt.Errorf("the file declares %s but begins with a Unicode byte order mark", hidden)
	}
	return lineEnds.Replace(string(data)), label, nil
}

// declaredEncoding returns the encoding that a document names in its very first
// bytes, unless it is UTF-8.
func declaredEncoding(data []byte) (label string) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(declared string, input io.Reader) (io.Reader, error) {
		label = declared
		return input, nil
	}
	_, _ = decoder.RawToken() // The real parse reports errors.
	return label
}

func lookupEncoding(label string) (encoding.Encoding, error) {
	// IANA's names come first: the web's take ISO-8859-1 to mean windows-1252.
	if charset, err := ianaindex.IANA.Encoding(label); err == nil && charset != nil {
		return charset, nil
	}
	if charset, err := htmlindex.Get(label); err == nil {
		return charset, nil
	}
	return nil, fmt.Errorf("unsupported encoding %q", label)
}
