package client

import (
	"cmp"
	"crypto/md5"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"
)

const (
	encryptionHeader = "X-Amz-Server-Side-Encryption"
	customerKeyBytes = 32
)

// encryption has the headers that ask the server to encrypt.
type encryption struct {
	algorithm string      // as Hadoop names it, or ""
	create    http.Header // for a request that makes an object
	access    http.Header // for one that reads an object or adds a part
	source    http.Header // for one that copies an object

	algorithmKey string
	// isUnconfirmed tells that the server has made an object without saying that it is encrypted.
	isUnconfirmed atomic.Bool
}

func readEncryption(r *reader) *encryption {
	algorithm, algorithmKey := readRenamed(r, "encryption.algorithm", "server-side-encryption-algorithm")
	key, keyKey := readRenamed(r, "encryption.key", "server-side-encryption.key")
	pairs := r.pairs("encryption.context")
	e := &encryption{algorithm: r.note("encryption.algorithm", strings.ToUpper(algorithm)), algorithmKey: algorithmKey, create: http.Header{}}
	r.note("encryption.key", key)

	// A bucket may opt out of an encryption that is set for all.
	optsOut := algorithmKey != prefix+"encryption.algorithm" && algorithmKey != prefix+"server-side-encryption-algorithm"
	if len(pairs) > 0 && !strings.HasSuffix(e.algorithm, "SSE-KMS") && (!optsOut || r.isOwn("encryption.context")) {
		r.failf("encryption.context", "is set, but %s is neither SSE-KMS nor DSSE-KMS", algorithmKey)
	}
	switch e.algorithm {
	case "":
		if key != "" && !optsOut {
			r.failKeyf(keyKey, "is set, but %s is not, so the key would protect nothing", algorithmKey)
		}
	case "AES256":
		e.create.Set(encryptionHeader, "AES256")
		if key != "" {
			r.failKeyf(algorithmKey, "is AES256, which takes no key, but %s is set", keyKey)
		}
	case "SSE-KMS":
		e.useKMS("aws:kms", key, pairs)
	case "DSSE-KMS":
		e.useKMS("aws:kms:dsse", key, pairs)
	case "SSE-C":
		raw, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(key, "="))
		if err != nil || len(raw) != customerKeyBytes {
			r.failKeyf(keyKey, "must be %d bytes in base 64, since %s is SSE-C", customerKeyBytes, algorithmKey)
		}
		e.useCustomerKey(raw)
		r.secrets.add(base64.StdEncoding.EncodeToString(raw))
	case "CSE-KMS", "CSE-CUSTOM":
		r.failKeyf(algorithmKey, "is %s, but client-side encryption is not supported", e.algorithm)
	default:
		// The value is not shown, since it may be a key in the wrong place.
		r.failKeyf(algorithmKey, "must be AES256, SSE-KMS, DSSE-KMS or SSE-C")
	}
	if !fitsHeader(key) {
		r.failKeyf(keyKey, "has a line break or another control character")
	}
	return e
}

// readRenamed reads a setting that also has an old name, and returns the key that gave the
// value. The bucket's own comes first, under either name.
func readRenamed(r *reader, name, old string) (value, key string) {
	for _, n := range []string{name, old} {
		if r.isOwn(prefix+n) && r.text(prefix+n) != "" {
			return r.text(prefix + n), r.key(prefix + n)
		}
		if r.isOwn(n) {
			return r.text(n), r.key(n)
		}
	}
	value, former := r.text(name), r.text(old)
	if value == "" && former != "" {
		return former, r.key(old)
	}
	if cmp.Or(former, value) != value {
		// Hadoop would take whichever was set last.
		r.failf(name, "differs from %s, which is its old name: unset one of them", r.key(old))
	}
	return value, r.key(name)
}

func (e *encryption) useKMS(method, key string, pairs map[string]string) {
	e.create.Set(encryptionHeader, method)
	if key != "" {
		e.create.Set(encryptionHeader+"-Aws-Kms-Key-Id", key)
	}
	if len(pairs) > 0 {
		text, _ := json.Marshal(pairs) // Strings always can be.
		e.create.Set(encryptionHeader+"-Context", base64.StdEncoding.EncodeToString(text))
	}
}

func (e *encryption) useCustomerKey(key []byte) {
	sum := md5.Sum(key)
	headers := func(start string) http.Header {
		return http.Header{
			start + "-Customer-Algorithm": {"AES256"},
			start + "-Customer-Key":       {base64.StdEncoding.EncodeToString(key)},
			start + "-Customer-Key-Md5":   {base64.StdEncoding.EncodeToString(sum[:])},
		}
	}
	e.access, e.source = headers(encryptionHeader), headers("X-Amz-Copy-Source-Server-Side-Encryption")
	e.create = e.access
}
