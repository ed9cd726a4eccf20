package client

import (
	"cmp"
	"context"
	"errors"
	"html"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/aws/smithy-go/middleware"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

// secrets has every secret that a client has seen, to take them out of what others write:
// a server may repeat a request's headers in its error.
type secrets struct {
	mu     sync.Mutex
	values []string // longest first, since one may contain another
}

func newSecrets(c *conf.Configuration) *secrets {
	s := &secrets{}
	for key, value := range c.All() {
		if settings.IsS3Secret(key) {
			s.add(strings.TrimSpace(value))
		}
	}
	for _, name := range []string{"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", containerTokenVariable} {
		s.add(os.Getenv(name))
	}
	return s
}

func (s *secrets) add(values ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, value := range values {
		if value != "" && !slices.Contains(s.values, value) {
			s.values = append(s.values, slices.Compact([]string{value, url.QueryEscape(value), html.EscapeString(value)})...)
			slices.SortFunc(s.values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
		}
	}
}

const hidden = "<hidden>"

// hide returns text without the secrets. A secret so short that it may be a piece of an
// ordinary word is hidden only where it stands alone.
func (s *secrets) hide(text string) string {
	const short = 8
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, value := range s.values {
		pieces := strings.Split(text, value)
		text = pieces[0]
		for _, piece := range pieces[1:] {
			if len(value) < short && (isInWord(text, len(text)-1) || isInWord(piece, 0)) {
				text += value + piece
			} else {
				text += hidden + piece
			}
		}
	}
	return text
}

func isInWord(text string, i int) bool {
	const wordBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	return i >= 0 && i < len(text) && strings.IndexByte(wordBytes, text[i]) >= 0
}

// flatten returns an error with the text of err, less the secrets. It wraps nothing: a profile
// or a trust store that is missing must not pass for an object that does not exist.
func (s *secrets) flatten(err error) error { return errors.New(s.hide(err.Error())) }

// install hides the secrets in the errors of a request, even for a caller that does not explain them.
func (s *secrets) install(stack *middleware.Stack) error {
	hide := func(ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler) (middleware.InitializeOutput, middleware.Metadata, error) {
		out, metadata, err := next.HandleInitialize(ctx, in)
		if err != nil {
			err = &hiddenError{s.hide(err.Error()), err}
		}
		return out, metadata, err
	}
	return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("HideSecrets", hide), middleware.Before)
}

type hiddenError struct {
	text  string
	cause error
}

func (e *hiddenError) Error() string { return e.text }
func (e *hiddenError) Unwrap() error { return e.cause }
