package yarn

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/settings"
)

const (
	secretKey = "fs.s3a.secret.key"
	// hush is too short to be found by its text.
	hush = "hush"
)

// shipSettings returns the job.xml of a driver's settings, and what a task makes of that and the token file.
func shipSettings(t *testing.T, c *conf.Configuration, handedOn map[string]string) (string, *conf.Configuration) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(markSecrets(c, task.NoSide))
	fillInProperties(c)
	public, secrets, err := withholdSecrets(c, delegatedStores{settings: handedOn}, task.NoSide)
	check(err)
	jobXML, err := jobfile.Marshal(public)
	check(err)
	file := filepath.Join(t.TempDir(), "job.xml")
	check(os.WriteFile(file, jobXML, 0o600))

	inTask := conf.New()
	check(inTask.AddResource(file))
	check(jobfile.Restore(inTask))
	check(jobfile.RestoreSecrets(inTask, func(alias string) ([]byte, bool) {
		secret, found := secrets[alias]
		return secret, found
	}))
	return string(jobXML), inTask
}

func TestSecretsReachTasksButNotJobXML(t *testing.T) {
	for name, pairs := range map[string][]string{
		"plain":                {secretKey + "=" + hush},
		"of a bucket":          {"fs.s3a.bucket.a.b.secret.key=" + hush},
		"odd bytes":            {secretKey + "=" + hush + "\x01\xff"},
		"from a setting":       {secretKey + "=${mine}", "mine=" + hush},
		"from the environment": {secretKey + "=${env.THE_KEY}"},
		"from a property":      {secretKey + "=${the.key}", "mine=<${the.key}>"},
		"only a property":      {"mine=${fs.s3a.session.token}"},
		"referred to":          {secretKey + "=" + hush, "mine=${" + secretKey + "}"},
		"copied":               {secretKey + "=" + hush + "-and-longer", "howdah.chain=[" + hush + "-and-longer]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("THE_KEY", hush)
			t.Setenv("HADOOP_OPTS", "-Dthe.key="+hush+" -Dfs.s3a.session.token="+hush)
			c, want := configure(pairs...), map[string]string{}
			for key := range c.All() {
				want[key], _ = c.Get(key, "")
			}
			jobXML, inTask := shipSettings(t, c, nil)
			if strings.Contains(jobXML, hush) {
				t.Errorf("job.xml has the secret:\n%s", jobXML)
			}
			t.Setenv("THE_KEY", "the node's")
			t.Setenv("HADOOP_OPTS", "")
			known := settings.Secrets(inTask)
			for key, value := range want {
				got, _ := inTask.Get(key, "")
				if _, isKnown := known[key]; got != value || isKnown != strings.Contains(value, hush) {
					t.Errorf("%s is %q in a task, want %q; is taken for a secret: %t", key, got, value, isKnown)
				}
			}
		})
	}
}

func TestWhatIsHandedOnIsForTasksAlone(t *testing.T) {
	const key, endpointKey = "fs.s3a.bucket.b.secret.key", "fs.s3a.bucket.b.endpoint"
	c := configure(secretKey + "=own")
	jobXML, inTask := shipSettings(t, c, map[string]string{key: hush, endpointKey: "localhost"})
	if got, _ := inTask.GetRaw(key); got != hush || strings.Contains(jobXML, hush) || !strings.Contains(jobXML, "localhost") {
		t.Errorf("the task has %q from\n%s", got, jobXML)
	}
	if _, isSet := inTask.GetRaw("fs.s3a.security.credential.provider.path"); isSet || !strings.Contains(jobXML, "user:///") {
		t.Errorf("the provider is not for Java alone:\n%s", jobXML)
	}
	own, _ := c.GetRaw(secretKey)
	if _, isSet := c.GetRaw(endpointKey); isSet || own != "own" {
		t.Error("the driver's own settings have changed")
	}
}

func TestASecretIsNotFilledInForJava(t *testing.T) {
	for setting, java := range map[string]task.Side{
		"yarn.app.mapreduce.am.env":          task.NoSide,
		"yarn.app.mapreduce.am.command-opts": task.NoSide,
		"mapreduce.map.env":                  task.NoSide,
		"mapreduce.job.name":                 task.NoSide,
		"mine":                               task.MapSide,
	} {
		err := markSecrets(configure(secretKey+"="+hush, setting+"=K=${"+secretKey+"}"), java)
		if wantError(t, err, "ties "+setting+" to the secret in "+secretKey); err != nil && strings.Contains(err.Error(), hush) {
			t.Errorf("the error has the secret: %v", err)
		}
	}
}

func TestAJobThatDoesNotUseS3LeavesItsKeysToJava(t *testing.T) {
	onS3 := delegatedStores{terms: jobfile.Stores{"s3a://b/": nil}}
	for name, test := range map[string]struct {
		setting  string
		java     task.Side
		stores   delegatedStores
		isPublic bool
	}{
		"all in Go":         {setting: "mine=1"},
		"a Java side":       {setting: "mine=1", java: task.MapSide, isPublic: true},
		"a reference":       {setting: "mapreduce.map.env=K=${" + secretKey + "}", isPublic: true},
		"a Java side on S3": {setting: "mine=1", java: task.MapSide, stores: onS3},
	} {
		c := configure(secretKey+"="+hush, test.setting)
		s := submission{conf: c, settings: &Settings{Java: test.java}, tied: markSecrets(c, test.java)}
		public, secrets, err := s.divideSettings(test.stores)
		if err != nil {
			t.Fatal(err)
		}
		_, isPublic := public.GetRaw(secretKey)
		restoreErr := jobfile.RestoreSecrets(public, func(alias string) ([]byte, bool) { return secrets[alias], secrets[alias] != nil })
		if inTask, _ := public.GetRaw(secretKey); isPublic != test.isPublic || inTask != hush || restoreErr != nil {
			t.Errorf("%s: in job.xml: %t; a task has %q, and the error %v", name, isPublic, inTask, restoreErr)
		}
	}
}
