package task

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/conf"
)

// NoMax is the upper bound of a setting that has none of its own.
const NoMax = 1<<31 - 1

// SettingsReader collects the errors of a series of reads.
type SettingsReader struct {
	Conf *conf.Configuration
	errs []error
}

// Int reads a whole number from least to most.
func (r *SettingsReader) Int(key string, fallback, least, most int) int {
	value, err := r.Conf.GetInt(key, fallback)
	switch {
	case err != nil:
		r.Fail(err)
	case value < least:
		r.Fail(fmt.Errorf("%s is %d, but must be at least %d", key, value, least))
	case value > most:
		r.Fail(fmt.Errorf("%s is %d, but must be at most %d", key, value, most))
	}
	return value
}

// Millis reads a positive number of milliseconds.
func (r *SettingsReader) Millis(key string, fallback int) time.Duration {
	return time.Duration(r.Int(key, fallback, 1, NoMax)) * time.Millisecond
}

// String reads a text.
func (r *SettingsReader) String(key, fallback string) string {
	value, err := r.Conf.Get(key, fallback)
	r.Fail(err)
	return value
}

// Trimmed reads a text without the white space around it.
func (r *SettingsReader) Trimmed(key, fallback string) string {
	return strings.TrimSpace(r.String(key, fallback))
}

// Boolean reads true or false.
func (r *SettingsReader) Boolean(key string, fallback bool) bool {
	value, err := r.Conf.GetBoolean(key, fallback)
	r.Fail(err)
	return value
}

// Fail adds an error, unless it is nil.
func (r *SettingsReader) Fail(err error) { r.errs = append(r.errs, err) }

// Err returns all the errors so far.
func (r *SettingsReader) Err() error { return errors.Join(r.errs...) }
