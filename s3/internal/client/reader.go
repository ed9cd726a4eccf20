package client

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

const (
	prefix = "fs.s3a."
	// otherBuckets stands, in a task's settings, for each bucket that has none of its own.
	// No real bucket has this name.
	otherBuckets = "_others"
)

func bucketPrefix(bucket string) string { return prefix + "bucket." + bucket + "." }

// reader reads the settings of one bucket, where fs.s3a.bucket.BUCKET.NAME takes the place of
// fs.s3a.NAME. Its methods take NAME.
type reader struct {
	settings.Reader
	own     string            // the prefix of the bucket's own keys, or "" if it has none
	terms   map[string]string // see [Client.Terms]
	ambient map[string]string // by name, the settings that would say what came from the environment or a profile
	secrets *secrets
}

func newReader(c *conf.Configuration, bucket string) *reader {
	r := &reader{terms: map[string]string{}, ambient: map[string]string{}, secrets: newSecrets(c)}
	r.Conf = c.Clone()
	for _, own := range []string{bucketPrefix(bucket), bucketPrefix(otherBuckets)} {
		for key, value := range c.All() {
			if name, ok := strings.CutPrefix(key, own); ok && !strings.HasPrefix(name, "bucket.") {
				r.own = own
				r.Conf.Set(prefix+name, value) // A reference such as ${fs.s3a.endpoint} sees it too.
			}
		}
		if r.own != "" {
			break
		}
	}
	return r
}

func (r *reader) has(key string) bool {
	_, ok := r.Conf.GetRaw(key)
	return ok
}

// isOwn tells whether a setting is given for this bucket alone.
func (r *reader) isOwn(name string) bool { return r.own != "" && r.has(r.own+name) }

// key returns the key that is in force for a name, which is the one that a user must change.
func (r *reader) key(name string) string {
	if r.isOwn(name) {
		return r.own + name
	}
	return prefix + name
}

// value reads a whole key. The error for a secret one leaves its value out.
func (r *reader) value(key string) string {
	value, err := r.Conf.GetTrimmed(key, "")
	if settings.IsS3Secret(key) {
		r.secrets.add(value)
		if err != nil {
			err = fmt.Errorf("%s has a cycle of ${references}, or too many", key)
		}
	}
	r.Fail(err)
	return value
}

func (r *reader) text(name string) string { return r.value(r.key(name)) }

// boolean refuses a word such as "yes", for which Hadoop would take the default.
func (r *reader) boolean(name string, fallback bool) bool {
	switch strings.ToLower(r.text(name)) {
	case "true":
		return true
	case "false":
		return false
	case "":
	default:
		r.failf(name, "must be true or false")
	}
	return fallback
}

func (r *reader) count(name string, fallback int) int {
	return r.Int(r.key(name), fallback, 0, settings.NoMax-2)
}

func (r *reader) duration(name string, fallback time.Duration) time.Duration {
	value := r.Duration(r.key(name), fallback, time.Millisecond)
	if value < 0 {
		r.failf(name, "must not be negative")
	}
	return value
}

// password reads one of the settings for which Hadoop has a second form for one bucket,
// fs.s3a.bucket.BUCKET.fs.s3a.NAME, which comes first.
func (r *reader) password(name string) string {
	if r.isOwn(prefix + name) {
		if value := r.text(prefix + name); value != "" {
			return value
		}
	}
	return r.text(name)
}

// note makes a value one of the client's terms, and returns it.
func (r *reader) note(name, value string) string {
	if value != "" {
		r.terms[prefix+name] = value
	}
	return value
}

// term reads a text that is one of the client's terms.
func (r *reader) term(name string) string { return r.note(name, r.text(name)) }

// flag reads a boolean that is one of the client's terms.
func (r *reader) flag(name string, fallback bool) bool {
	value := r.boolean(name, fallback)
	if value != fallback {
		r.note(name, strconv.FormatBool(value))
	}
	return value
}

// failf adds an error that begins with a setting's key.
func (r *reader) failf(name, format string, args ...any) {
	r.failKeyf(r.key(name), format, args...)
}

func (r *reader) failKeyf(key, format string, args ...any) {
	r.Fail(fmt.Errorf("%s %s", key, fmt.Sprintf(format, args...)))
}

// pairs reads a list such as a=1,b=2.
func (r *reader) pairs(name string) map[string]string {
	pairs := map[string]string{}
	for item := range strings.FieldsFuncSeq(r.term(name), func(c rune) bool { return c == ',' || c == '\n' }) {
		key, value, _ := strings.Cut(item, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if key != "" && value != "" {
			pairs[key] = value
		} else if strings.TrimSpace(item) != "" {
			r.failf(name, "must be a list of KEY=VALUE, with commas between")
		}
	}
	return pairs
}
