package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const (
	storesKey    = "hadoop.security.credential.provider.path"
	fallbackKey  = "hadoop.security.credential.clear-text-fallback"
	maxStoreSize = 16 << 20
)

// refuseCredentialStores fails if Hadoop might take a setting for S3 from a credential store.
// Many sites have a store for other passwords, and that does no harm.
func refuseCredentialStores(ctx context.Context, r *reader) {
	for _, key := range []string{r.key("security.credential.provider.path"), storesKey} {
		for _, store := range r.List(key) {
			if err := checkStore(ctx, r.Conf, store); err != nil {
				r.failKeyf(key, "names %s, but %v. Give the secrets in settings or variables, and set this key to nothing",
					settings.HideSecrets(store), err)
			}
		}
	}
	if r.Boolean(fallbackKey, true) {
		return
	}
	for key := range r.terms {
		if settings.IsS3Secret(key) {
			r.failKeyf(fallbackKey, "is false, which forbids %s in the settings", key)
		}
	}
}

// s3Alias finds an entry for S3. A JCEKS file encrypts its values, but not their names.
var s3Alias = regexp.MustCompile(`fs\.s3[an]?\.[a-z0-9.-]+`)

// readingStore marks a context in which a store is being opened, lest that need the store.
type readingStore struct{}

// checkStore takes a URI such as jceks://hdfs@nn/path, which stands for hdfs://nn/path.
func checkStore(ctx context.Context, c *conf.Configuration, store string) error {
	kind, rest, _ := strings.Cut(store, "://")
	authority, path, _ := strings.Cut(rest, "/")
	scheme, host, _ := strings.Cut(authority, "@")
	switch {
	case kind != "jceks" && kind != "localjceks":
		return errors.New("credential stores are not supported")
	case strings.HasPrefix(scheme, "s3"):
		return nil // Hadoop does not look for the keys to S3 in S3.
	case ctx.Value(readingStore{}) != nil:
		return errors.New("a mount table leads from it to S3")
	}
	data, err := readStore(context.WithValue(ctx, readingStore{}, true), c, scheme+"://"+host+"/"+path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && len(data) == 0:
		return nil
	case err != nil:
		return fmt.Errorf("it cannot be searched for secrets of S3 (%w)", err)
	case !bytes.HasPrefix(data, []byte("\xce\xce\xce\xce")) || len(data) > maxStoreSize:
		return errors.New("it is no JCEKS file of at most 16 MiB")
	case s3Alias.Match(data):
		return fmt.Errorf("it holds %s, and credential stores are not supported", s3Alias.Find(data))
	}
	return nil
}

func readStore(ctx context.Context, c *conf.Configuration, name string) ([]byte, error) {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return nil, err
	}
	file, err := filesystem.Open(ctx, c, path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, maxStoreSize+1))
}
