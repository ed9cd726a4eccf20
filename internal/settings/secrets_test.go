package settings

import "testing"

func TestIsS3Secret(t *testing.T) {
	for key, want := range map[string]bool{
		"fs.s3a.secret.key": true, "fs.s3a.access.key": true, "fs.s3a.bucket.my.logs-1.session.token": true,
		"fs.s3a.encryption.key": true, "fs.s3a.bucket.b.server-side-encryption.key": true, "fs.s3n.awsSecretAccessKey": true,
		"fs.s3a.endpoint": false, "fs.s3a.encryption.algorithm": false, "my.secret.key": false, "fs.s3a.secret.keys": false,
	} {
		if IsS3Secret(key) != want {
			t.Errorf("%s: want %t", key, want)
		}
	}
}

func TestHideSecrets(t *testing.T) {
	for message, want := range map[string]string{
		`got ["-Dfs.s3a.secret.key=a/b+c=" "out"]`: `got ["-Dfs.s3a.secret.key=<hidden>" "out"]`,
		"env AWS_SESSION_TOKEN=abc job":            "env AWS_SESSION_TOKEN=<hidden> job",
		"open s3a://ID:a/b+c@bucket/x: refused":    "open s3a://<hidden>@bucket/x: refused",
		"s3a://bucket/12:00@noon":                  "s3a://bucket/12:00@noon",
		"-Dfs.s3a.endpoint=host":                   "-Dfs.s3a.endpoint=host",
	} {
		if got := HideSecrets(message); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
