package s3settings

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var probe = hadoop.Probe{
	Class:  "S3SettingsProbe",
	Extras: []string{"s3"},
	Flags:  []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"},
	Env:    []string{"AWS_EC2_METADATA_DISABLED=true", "AWS_CONFIG_FILE=missing", "AWS_SHARED_CREDENTIALS_FILE=missing"},
}

func TestTheKeysOfHadoopAWS(t *testing.T) {
	keys := hadoop.Recorded[map[string]string](t, probe, "keys", []map[string]bool{{"keys": true}})[0]
	for _, key := range []string{"fs.s3a.access.key", "fs.s3a.s3.signing-algorithm", "fs.s3a.auth.profile.name"} {
		if _, ok := keys[key]; !ok {
			t.Errorf("the probe has missed %s", key)
		}
	}
}

type question struct {
	Bucket string            `json:"bucket"`
	Conf   map[string]string `json:"conf"`
	All    bool              `json:"all,omitempty"` // whether each kind of request is made, or only a PUT
}

// ask takes settings without their fs.s3a., and with spaces between them.
func ask(bucket, settings string) question {
	const base = "access.key=id secret.key=secret aws.credentials.provider=" + simple + " "
	q := question{Bucket: bucket, Conf: map[string]string{}}
	for setting := range strings.FieldsSeq(base + settings) {
		name, value, _ := strings.Cut(setting, "=")
		q.Conf["fs.s3a."+name] = strings.ReplaceAll(value, "~", " ")
	}
	return q
}

const (
	simple      = "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider"
	temporary   = "org.apache.hadoop.fs.s3a.TemporaryAWSCredentialsProvider"
	customerKey = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="
)

// In these cases ~ stands for a space.
const (
	// The requests go to a stub, so none of these hosts is reached.
	endpoints = `
		endpoint=
		endpoint.region=eu-west-1
		endpoint.region=cn-north-1
		endpoint.region=eu-west-1 path.style.access=true connection.ssl.enabled=false
		endpoint.region=us-west-2 endpoint.fips=true
		endpoint=s3.amazonaws.com
		endpoint=http://s3.amazonaws.com endpoint.region=eu-west-1
		endpoint=s3.amazonaws.com endpoint.fips=true
		endpoint=store.invalid endpoint.fips=true
		endpoint=s3.eu-west-1.amazonaws.com
		endpoint=https://s3.eu-west-1.amazonaws.com
		endpoint=s3-eu-west-1.amazonaws.com
		endpoint=https://s3-eu-west-1.amazonaws.com
		endpoint=s3.eu-west-1.amazonaws.com endpoint.region=us-west-1
		endpoint=s3.dualstack.eu-west-1.amazonaws.com
		endpoint=s3-fips.us-gov-west-1.amazonaws.com
		endpoint=s3.cn-north-1.amazonaws.com.cn
		endpoint=https://s3.cn-north-1.amazonaws.com.cn
		endpoint=https://bucket.vpce-0a1b-2c3d.s3.us-west-2.vpce.amazonaws.com
		endpoint=s3.us-west-1.store.invalid
		endpoint=https://s3.us-west-1.store.invalid
		endpoint=s3.store.invalid
		endpoint=store.invalid:9000
		endpoint=~store.invalid:9000~ connection.ssl.enabled=false path.style.access=TRUE
		endpoint=https://store.invalid connection.ssl.enabled=false
		endpoint=http://store.invalid/base/ path.style.access=true
		endpoint=http://127.0.0.1:9000
		endpoint=store~invalid
		endpoint=a.invalid bucket.data.endpoint=b.invalid bucket.other.endpoint=c.invalid
		endpoint=${fs.s3a.endpoint.region}.invalid endpoint.region=north bucket.data.endpoint.region=south
		endpoint=a.invalid bucket.data.endpoint= bucket.data.bucket.data.endpoint=c.invalid`

	others = `
		block.size=128m multipart.size=16M
		block.size=1048576 bucket.data.block.size=2k multipart.size=1k
		block.size=0
		block.size=1.5g
		multipart.size=big
		retry.limit=many
		access.key=~spaced~ secret.key=~too~
		bucket.data.access.key=own bucket.data.secret.key=ownsecret
		bucket.data.secret.key=short bucket.data.fs.s3a.secret.key=long
		bucket.data.secret.key=short bucket.data.fs.s3a.secret.key=
		bucket.data.secret.key=
		session.token=token
		session.token=token aws.credentials.provider=` + temporary + "," + simple + `
		session.token=token aws.credentials.provider=` + simple + "," + temporary + `
		session.token=token bucket.data.session.token= aws.credentials.provider=` + temporary + "," + simple + `
		aws.credentials.provider=` + temporary + `
		aws.credentials.provider=my.Provider aws.credentials.provider.mapping=my.Provider~=~` + simple + `
		encryption.algorithm=sse-kms
		encryption.algorithm=SSE-S3
		encryption.algorithm=AES256 encryption.key=k
		encryption.algorithm=SSE-C
		server-side-encryption-algorithm=SSE-KMS server-side-encryption.key=old
		encryption.algorithm=SSE-KMS server-side-encryption.key=old
		encryption.algorithm=AES256 bucket.data.server-side-encryption-algorithm=SSE-KMS bucket.data.server-side-encryption.key=own
		server-side-encryption-algorithm=AES256 bucket.data.encryption.algorithm=DSSE-KMS
		bucket.data.encryption.algorithm=SSE-KMS bucket.data.server-side-encryption-algorithm=AES256
		encryption.algorithm=SSE-KMS encryption.key=all bucket.data.encryption.key=short bucket.data.fs.s3a.encryption.key=long
		encryption.algorithm=SSE-KMS encryption.key=all bucket.data.encryption.algorithm=
		encryption.algorithm=SSE-KMS encryption.key=all bucket.data.encryption.algorithm=AES256
		encryption.algorithm=SSE-KMS encryption.key=all bucket.data.encryption.algorithm=AES256 bucket.data.encryption.key=
		acl.default=Private
		acl.default=private
		create.storage.class=intelligent_tiering
		create.checksum.algorithm=crc32_c
		create.checksum.algorithm=MD5
		object.content.encoding=gzip
		signing-algorithm=AWSS3V4SignerType
		signing-algorithm=S3SignerType
		accesspoint.required=true`

	everyRequest = `
		encryption.algorithm=AES256 acl.default=BucketOwnerFullControl requester.pays.enabled=true
		encryption.algorithm=SSE-KMS encryption.key=alias/mine
		encryption.algorithm=DSSE-KMS encryption.key=alias/mine
		encryption.algorithm=SSE-C encryption.key=` + customerKey + `
		encryption.algorithm=SSE-C create.checksum.algorithm=SHA256 encryption.key=` + customerKey
)

func TestTheRequestsOfHadoopAWS(t *testing.T) {
	questions := []question{ask("with.dots", "endpoint.region=eu-west-1 bucket.with.dots.block.size=1m")}
	for line := range strings.Lines(strings.TrimSpace(endpoints)) {
		questions = append(questions, ask("data", line))
	}
	for line := range strings.Lines(strings.TrimSpace(others + everyRequest)) {
		q := ask("data", "endpoint=127.0.0.1:1 "+line)
		q.All = strings.Contains(everyRequest+"\n", "\t"+strings.TrimSpace(line)+"\n")
		questions = append(questions, q)
	}
	// A probe that is broken would find everything refused.
	answers := hadoop.Recorded[struct{ URL string }](t, probe, "requests", questions)
	if answers[0].URL == "" {
		t.Error("Hadoop refuses the plainest settings")
	}
}
