package yarn

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/rpc/delegation"
	"github.com/howdah-mr/howdah/internal/rpc/ipc"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

const (
	// otherSystemsKey lists the file systems that tasks use besides those of their input and output.
	otherSystemsKey   = "mapreduce.job.hdfs-servers"
	renewalExcludeKey = otherSystemsKey + ".token-renewal.exclude"
)

// delegationTokens returns what containers need, under Kerberos, to reach the file
// systems of paths, those that the job lists, and the one that collects its logs.
//
// Java: TokenCache.obtainTokensForNamenodes, and YarnClientImpl for the logs.
func (c *Cluster) delegationTokens(ctx context.Context, job *conf.Configuration, paths []filesystem.Path) ([]ipc.Token, error) {
	if !c.login.Secure() {
		return nil, nil
	}
	r := settings.Reader{Conf: job}
	manager, excluded := c.managerPrincipal(&r), r.List(renewalExcludeKey)
	// The default file system comes first. If it shares its KMS with one that is excluded
	// from renewal, the KMS's token is thus still renewed.
	paths = slices.Concat(tokenPaths("/"), tokenPaths(r.List(otherSystemsKey)...), slices.DeleteFunc(slices.Clone(paths), onS3))
	logDirs := tokenPaths(aggregatedLogDir(&r)...)
	if err := r.Err(); err != nil {
		return nil, err
	}

	fetcher := tokenFetcher{conf: job, manager: manager, asked: map[filesystem.Path]bool{}}
	for _, path := range paths {
		if err := fetcher.add(ctx, path, excluded); err != nil {
			return nil, err
		}
	}
	for _, path := range logDirs {
		if err := fetcher.add(ctx, path, nil); err != nil {
			return nil, err
		}
	}
	return fetcher.tokens, nil
}

// managerPrincipal returns the principal of the active ResourceManager, or "" if none is set.
func (c *Cluster) managerPrincipal(r *settings.Reader) string {
	host, _, _ := net.SplitHostPort(c.manager.addresses[c.manager.active])
	return strings.Replace(r.Trimmed(managerPrincipalKey, ""), "/_HOST@", "/"+strings.ToLower(host)+"@", 1)
}

// aggregatedLogDir returns the directory to which the NodeManagers copy a job's logs, if they do.
func aggregatedLogDir(r *settings.Reader) []string {
	if !r.Boolean("yarn.log-aggregation-enable", false) {
		return nil
	}
	// Logs are written in the first of the formats, which may have a directory of its own.
	if formats := r.List("yarn.log-aggregation.file-formats", "TFile"); len(formats) > 0 {
		if own := r.List("yarn.log-aggregation." + formats[0] + ".remote-app-log-dir"); len(own) > 0 {
			return own
		}
	}
	return r.List("yarn.nodemanager.remote-app-log-dir")
}

// tokenPaths parses the names, and keeps those in a file system that may have tokens for us.
func tokenPaths(names ...string) (paths []filesystem.Path) {
	for _, name := range names {
		if path, err := filesystem.ParsePath(name); err == nil && (path.Scheme() == "" || inHDFS(path)) {
			paths = append(paths, path)
		}
	}
	return paths
}

// tokenFetcher collects one token for each service.
type tokenFetcher struct {
	conf    *conf.Configuration
	manager string                   // the principal that renews tokens
	asked   map[filesystem.Path]bool // by the roots of file systems
	tokens  []ipc.Token
}

// add fetches the tokens of a path's file system. If its host is among the excluded, they
// get no renewer, which tells the ResourceManager to leave them alone.
func (f *tokenFetcher) add(ctx context.Context, path filesystem.Path, excluded []string) error {
	fsys, path, err := filesystem.Get(ctx, f.conf, path)
	if err != nil || f.asked[rootOf(path)] {
		return err
	}
	f.asked[rootOf(path)] = true

	renewer := f.manager
	if host := (&url.URL{Host: path.Authority()}).Hostname(); slices.Contains(excluded, host) {
		renewer = ""
	} else if renewer == "" {
		return fmt.Errorf("%s is not set, so the job's tokens would have no renewer", managerPrincipalKey)
	}
	tokens, err := delegation.Tokens(ctx, fsys, renewer)
	for _, token := range tokens {
		sameService := func(t ipc.Token) bool { return t.Kind == token.Kind && t.Service == token.Service }
		if !slices.ContainsFunc(f.tokens, sameService) {
			f.tokens = append(f.tokens, token)
		}
	}
	return err
}

// tokensConf returns the settings that the ResourceManager needs to renew the job's
// tokens for a cluster that it does not know: those whose whole names match
// mapreduce.job.send-token-conf. It returns nil if there is no such pattern.
//
// Java: YARNRunner.setTokenRenewerConf, and Configuration.write for the bytes.
func tokensConf(c *conf.Configuration) ([]byte, error) {
	const key = "mapreduce.job.send-token-conf"
	expression, err := c.Get(key, "")
	if err != nil || expression == "" {
		return nil, err
	}
	pattern, err := java.Compile(expression)
	if err != nil {
		return nil, &conf.ValueError{Name: key, Value: expression, Err: err}
	}
	var names []string
	for name := range c.All() {
		if java.Matches(name, pattern) {
			names = append(names, name)
		}
	}
	const noSources = -1 // Each setting may be followed by the files that it came from.
	var out writable.DataOutput
	out.WriteVInt(int32(len(names)))
	for _, name := range names {
		value, _ := c.GetRaw(name)
		out.WriteText(name)
		out.WriteText(value)
		out.WriteInt(noSources)
	}
	return out.Bytes(), nil
}

// encodeCredentials returns the job's token file, to whose secrets it adds a new one for the
// shuffle. Without one of its own, a job's map output would not outlive its master.
func encodeCredentials(tokens []ipc.Token, secrets map[string][]byte) []byte {
	shuffle := make([]byte, 20)
	_, _ = rand.Read(shuffle) // It never fails.
	secrets[jobfile.ShuffleSecret] = shuffle
	return ipc.EncodeTokenFile(tokens, secrets)
}
