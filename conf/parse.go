package conf

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
)

// parser finds the properties and includes in one file. Like Hadoop it goes by
// local names alone, wherever they stand, so that the loosely nested files that
// a cluster accepts mean the same here.
type parser struct {
	*scanner
	loader *loader
	path   string

	current property
	named   bool   // whether current has a name yet
	text    []byte // since the start of the last field

	href       string // of the last include
	missing    bool   // that include found no file
	inFallback bool
}

// parse appends the properties of a document to l.properties.
func (l *loader) parse(path string, data []byte) error {
	s, err := newScanner(data)
	if err != nil {
		return fmt.Errorf("%s:1: %w", path, err)
	}
	p := parser{scanner: s, loader: l, path: path}
	for {
		token, err := p.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		switch t := token.(type) {
		case xml.StartElement:
			err = p.start(t)
		case xml.CharData:
			p.text = append(p.text, t...)
		case xml.EndElement:
			err = p.end(t.Name.Local)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.position(), err)
		}
	}
}

func (p *parser) position() string { return fmt.Sprintf("%s:%d", p.path, p.line) }

func (p *parser) start(element xml.StartElement) error {
	switch element.Name.Local {
	case "property":
		final, _ := attribute(element, "final")
		p.current = property{final: final == "true", source: p.position()}
		p.current.name, p.named = attribute(element, "name")
		p.current.value, p.current.hasValue = attribute(element, "value")
	case "name", "value", "final", "source", "tag":
		p.text = p.text[:0]
	case "include":
		href, ok := attribute(element, "href")
		if !ok {
			return nil
		}
		found, err := p.loader.include(href)
		if err != nil {
			return fmt.Errorf("include: %w", err)
		}
		p.href, p.missing = href, p.missing || !found
	case "fallback":
		p.inFallback = true
	}
	return nil
}

func (p *parser) end(element string) error {
	switch element {
	case "name":
		if len(p.text) > 0 {
			p.current.name, p.named = string(p.text), true
		}
	case "value":
		if len(p.text) > 0 {
			p.current.value, p.current.hasValue, p.current.source = string(p.text), true, p.position()
		}
	case "final":
		p.current.final = string(p.text) == "true"
	case "property":
		if unusedFallback := p.inFallback && !p.missing; !p.named || unusedFallback {
			return nil
		}
		p.current.name = trim(p.current.name)
		p.loader.properties = append(p.loader.properties, p.current)
		return errors.Join(p.checkDecoded(p.current.name), p.checkDecoded(p.current.value))
	case "include":
		if p.missing && !p.inFallback {
			//nolint:staticcheck // Hadoop's wording, which people search for.
			return fmt.Errorf("Fetch fail on include for '%s' with no fallback: no such file", p.href)
		}
		p.missing, p.inFallback = false, false
	}
	return nil
}

func attribute(element xml.StartElement, name string) (string, bool) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name && attr.Name.Space != "xmlns" {
			return attr.Value, true
		}
	}
	return "", false
}
