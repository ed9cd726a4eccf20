package yarn

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/settings"
)

// hadoopPrefixes start the settings that the master may read.
var hadoopPrefixes = []string{"mapreduce.", "mapred.", "yarn.", "hadoop.", "dfs.", "fs.", "io.", "ipc.", "net."}

// canWithhold tells whether no JVM would miss a setting that is not in job.xml.
func canWithhold(key string, java task.Side) bool {
	starts := func(prefix string) bool { return strings.HasPrefix(key, prefix) }
	switch {
	case starts(jobfile.Prefix): // It goes with the setting whose value for Go it has.
		return false
	case settings.IsS3Secret(key) || starts("fs.s3a.") || starts("howdah."):
		return true
	}
	return java == task.NoSide && !slices.ContainsFunc(hadoopPrefixes, starts)
}

// markSecrets marks the settings that a ${name} ties to a secret, before any is filled in. Its error
// names those that Java reads, which would reach a script, an environment or a web page.
func markSecrets(c *conf.Configuration, java task.Side) error {
	var errs []error
	secrets := settings.Secrets(c)
	for _, key := range slices.Sorted(maps.Keys(secrets)) {
		switch secret := secrets[key]; {
		case canWithhold(key, java):
			c.SetBoolean(settings.SecretPrefix+key, true)
		case !secret.IsCopy:
			errs = append(errs, fmt.Errorf("a ${...} ties %s to the secret in %s, but Java reads that setting from job.xml, which web pages show: "+
				"take the reference out, since tasks are given the secret in any case", key, secret.Of))
		}
	}
	return errors.Join(errs...)
}

// divideSettings returns those for job.xml and those for the token file. A job that does not use
// S3 itself may have its keys for the sake of Java code, which then finds them where Hadoop leaves them.
func (s *submission) divideSettings(stores delegatedStores) (public *conf.Configuration, secrets map[string][]byte, err error) {
	if stores.areUsed() || s.tied == nil && s.settings.Java == task.NoSide {
		return withholdSecrets(s.conf, stores, s.settings.Java)
	}
	if len(settings.Secrets(s.conf)) > 0 {
		slog.Warn("the secrets of S3 stay in job.xml, since Java code of this job may read them. The job's web pages can show them")
	}
	return withoutMarks(s.conf), map[string][]byte{}, nil
}

// withoutMarks returns a copy of c that marks no setting as withheld. A mark may also be that of an
// earlier job, whose setting is gone.
func withoutMarks(c *conf.Configuration) *conf.Configuration {
	c = c.Clone()
	for key := range c.All() {
		if strings.HasPrefix(key, settings.SecretPrefix) {
			c.Unset(key)
		}
	}
	return c
}

// withholdSecrets divides the settings of a job's tasks between job.xml and the token file.
// It does not change c, with which the client has yet to commit.
func withholdSecrets(c *conf.Configuration, stores delegatedStores, java task.Side) (public *conf.Configuration, secrets map[string][]byte, err error) {
	all := withSettings(c, stores.settings)
	public, secrets = withoutMarks(all), map[string][]byte{}
	for key, secret := range settings.Secrets(all) {
		if !canWithhold(key, java) {
			if !strings.HasPrefix(key, jobfile.Prefix) {
				slog.Warn("a setting that Java reads holds the text of a secret, which the job's web pages will show", "setting", key, "secret", secret.Of)
			}
			continue
		}
		value, _ := all.GetRaw(key)
		if settings.IsS3Secret(key) { // It must be the driver's, though a ${env.X} would mean something else on a node.
			if value, err = all.Get(key, ""); err != nil {
				return nil, nil, fmt.Errorf("%s has too many ${...}, or a cycle of them", key) // err would quote it.
			}
		}
		jobfile.Withhold(public, key, value, secrets)
	}
	if len(secrets) > 0 {
		offerSecretsToJava(public)
	}
	if len(stores.terms) > 0 {
		secrets[jobfile.StoresSecret], err = json.Marshal(stores.terms)
	}
	return public, secrets, err
}

// offerSecretsToJava is for Java code that opens S3 by itself, with hadoop-aws. Hadoop's provider
// user:/// looks a password up in the token file.
func offerSecretsToJava(c *conf.Configuration) {
	const key = "fs.s3a.security.credential.provider.path"
	others, _ := c.GetRaw(key)
	jobfile.SetForJava(c, key, strings.TrimPrefix(others+",user:///", ","))
}
