package conf

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// scanner yields the elements and text of a document. It adds to encoding/xml
// the rules of XML whose absence would let a file be misread.
type scanner struct {
	decoder        *xml.Decoder
	text           string
	encoding       string // as declared, if the text was converted from it
	hasReplacement bool   // whether the text holds U+FFFD
	line           int    // of the last token or error
	depth          int
	sawRoot        bool
}

const replacement = "\uFFFD"

func newScanner(data []byte) (*scanner, error) {
	text, encoding, err := decode(data)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return &scanner{decoder: decoder, text: text, encoding: encoding, hasReplacement: strings.Contains(text, replacement)}, nil
}

// next returns the next token, or io.EOF after a complete document.
func (s *scanner) next() (xml.Token, error) {
	start := s.decoder.InputOffset()
	s.line, _ = s.decoder.InputPos()
	token, err := s.decoder.Token()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		s.line = syntax.Line
		return nil, errors.New("malformed XML: " + syntax.Msg + s.encodingHint(syntax.Msg))
	}
	if errors.Is(err, io.EOF) && !s.sawRoot {
		return nil, errors.New("no <configuration> element")
	}
	if err != nil {
		return nil, err
	}

	raw := s.text[start:s.decoder.InputOffset()]
	switch t := token.(type) {
	case xml.StartElement:
		if s.depth == 0 && s.sawRoot {
			return nil, fmt.Errorf("<%s> comes after the end of the root element", t.Name.Local)
		}
		s.depth++
		s.sawRoot = true
		if len(t.Attr) > 0 && strings.ContainsAny(raw, "\t\n") {
			// XML reads literal tabs and line ends in an attribute as spaces, but keeps
			// escaped ones. Only the raw tag tells them apart.
			return xml.NewDecoder(strings.NewReader(attributeSpace.Replace(raw))).RawToken()
		}
	case xml.EndElement:
		s.depth--
	case xml.CharData:
		if stray := strings.TrimLeft(raw, " \t\n"); s.depth == 0 && stray != "" {
			s.line += strings.Count(raw[:len(raw)-len(stray)], "\n")
			return nil, errors.New("text outside the root element")
		}
	case xml.ProcInst:
		if t.Target == "xml" && start > 0 {
			return nil, errors.New("the <?xml ...?> declaration must be the first thing in the file")
		}
	case xml.Directive:
		if s.sawRoot || !bytes.HasPrefix(t, []byte("DOCTYPE")) {
			return nil, errors.New("malformed XML: <! begins neither a comment nor a leading DOCTYPE")
		}
		if bytes.Contains(t, []byte("<!ENTITY")) || bytes.Contains(t, []byte("<!ATTLIST")) {
			return nil, errors.New("ENTITY and ATTLIST declarations are not supported: use ${name} or xi:include")
		}
	}
	return token, nil
}

var attributeSpace = strings.NewReplacer("\t", " ", "\n", " ")

// encodingHint explains the syntax errors that a wrong encoding causes.
func (s *scanner) encodingHint(message string) string {
	if strings.Contains(message, "UTF-8") || strings.Contains(s.text, "\x00") {
		return " (save the file as UTF-8)"
	}
	return ""
}

// checkDecoded refuses text in which decoding put U+FFFD for something else.
func (s *scanner) checkDecoded(text string) error {
	switch {
	case !strings.Contains(text, replacement):
	case s.encoding != "":
		return fmt.Errorf("%q is not valid %s, the encoding that the file declares", text, s.encoding)
	case !s.hasReplacement:
		return fmt.Errorf("%q has a character reference that names no character", text)
	}
	return nil
}
