package stream

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java/lang"
)

// A Scanner reads lines, and tokens that white space separates. It takes all of its input into memory
// when it is first asked. Where Java would end the input at an error or at malformed bytes, or
// where the locale decides what a number is, it calls [lang.Unsupported].
//
// Java: java.util.Scanner, with the default delimiter.
type Scanner struct {
	in     *Input // nil for a string
	loaded bool
	rest   string
	closed bool
}

// NewScanner is new Scanner(in), for UTF-8.
func NewScanner(in *Input) *Scanner { return &Scanner{in: in} }

// NewStringScanner is new Scanner(s).
func NewStringScanner(s string) *Scanner { return &Scanner{rest: s, loaded: true} }

func (s *Scanner) text() string {
	if s.closed {
		lang.Throw(lang.IllegalStateException.New("Scanner closed"))
	}
	if !s.loaded {
		b, err := io.ReadAll(s.in)
		if err != nil {
			lang.Unsupported("scan a stream that fails: " + err.Error())
		}
		if !utf8.Valid(b) {
			lang.Unsupported("scan bytes that are not UTF-8")
		}
		s.rest, s.loaded = string(b), true
	}
	return s.rest
}

// HasNextLine is hasNextLine.
func (s *Scanner) HasNextLine() bool { return s.text() != "" }

// NextLine is nextLine.
func (s *Scanner) NextLine() (string, error) {
	line := s.text()
	if line == "" {
		return "", lang.NoSuchElementException.New("No line found")
	}
	end := strings.IndexAny(line, "\n\r\u0085\u2028\u2029")
	if end < 0 {
		s.rest = ""
		return line, nil
	}
	_, size := utf8.DecodeRuneInString(line[end:])
	if strings.HasPrefix(line[end:], "\r\n") {
		size++
	}
	s.rest = line[end+size:]
	return line[:end], nil
}

// peek returns the next token, which is empty at the end, and the text from there on.
func (s *Scanner) peek() (token, from string) {
	from = strings.TrimLeftFunc(s.text(), lang.IsWhitespace)
	if end := strings.IndexFunc(from, lang.IsWhitespace); end >= 0 {
		return from[:end], from
	}
	return from, from
}

// HasNext is hasNext.
func (s *Scanner) HasNext() bool {
	token, _ := s.peek()
	return token != ""
}

// Next is next.
func (s *Scanner) Next() (string, error) {
	return scan(s, func(token string) (string, bool) { return token, true })
}

// HasNextInteger is hasNextInt for 32 bits, and hasNextLong for 64.
func (s *Scanner) HasNextInteger(bits int) bool {
	token, _ := s.peek()
	_, ok := parseInteger(token, bits)
	return ok
}

// NextInteger is nextInt for 32 bits, and nextLong for 64.
func (s *Scanner) NextInteger(bits int) (int64, error) {
	return scan(s, func(token string) (int64, bool) { return parseInteger(token, bits) })
}

// HasNextDouble is hasNextDouble.
func (s *Scanner) HasNextDouble() bool {
	token, _ := s.peek()
	_, ok := parseDouble(token)
	return ok
}

// NextDouble is nextDouble.
func (s *Scanner) NextDouble() (float64, error) { return scan(s, parseDouble) }

// Close closes the scanner and its stream.
func (s *Scanner) Close() error {
	if s.closed = true; s.in != nil {
		CloseQuietly(s.in)
	}
	return nil
}

// scan passes the delimiters, and also the next token if parse accepts it.
func scan[T any](s *Scanner, parse func(string) (T, bool)) (T, error) {
	var zero T
	token, from := s.peek()
	if s.rest = from; token == "" {
		return zero, lang.NoSuchElementException.From(nil)
	}
	value, ok := parse(token)
	if !ok {
		return zero, fmt.Errorf("InputMismatchException: %q is no such number", token)
	}
	s.rest = from[len(token):]
	return value, nil
}

var (
	plainDouble = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
	// Java may take these for numbers too: they have groups, other digits, or other notations.
	unusualInteger = regexp.MustCompile(`^[-+]?\p{Nd}[\p{Nd},]*$`)
	unusualDouble  = regexp.MustCompile(`^[-+]?(NaN|Infinity|∞|0[xX].*[pP].*|[\p{Nd}.][\p{Nd},.eE+-]*)$`)
)

func parseInteger(token string, bits int) (int64, bool) {
	n, err := strconv.ParseInt(token, 10, bits)
	if err != nil && strings.Trim(token, "+-0123456789") != "" && unusualInteger.MatchString(token) {
		lang.Unsupported("scan the number " + token)
	}
	return n, err == nil
}

func parseDouble(token string) (float64, bool) {
	if plainDouble.MatchString(token) {
		v, _ := strconv.ParseFloat(token, 64) // Out of range, it is infinite, as in Java.
		return v, true
	}
	if strings.Trim(token, "+-.0123456789") != "" && unusualDouble.MatchString(token) {
		lang.Unsupported("scan the number " + token)
	}
	return 0, false
}
