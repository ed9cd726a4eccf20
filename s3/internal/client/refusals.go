package client

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

// A refusal is a setting that cannot be honoured, unless it is empty or has a harmless value.
type refusal struct {
	name     string // ends in * for a family
	harmless []string
	because  string
}

func (u refusal) matches(name string) bool {
	family, isFamily := strings.CutSuffix(u.name, "*")
	return name == u.name || isFamily && strings.HasPrefix(name, family)
}

func (u refusal) allows(value string) bool {
	return value == "" || slices.ContainsFunc(u.harmless, func(h string) bool { return strings.EqualFold(h, value) })
}

var (
	off       = []string{"false"}
	signersV4 = []string{"AWS4SignerType", "AWSS3V4SignerType", "AWS4UnsignedPayloadSignerType"}
)

const (
	onlyV4      = "requests are signed only with Signature Version 4"
	noJavaClass = "a Java class cannot take part in requests"
)

// refusals is for the names that follow fs.s3a.
var refusals = []refusal{
	{"delegation.token.binding", nil, "delegation tokens for S3 are not supported"},
	{"signing-algorithm", signersV4, onlyV4},
	{"s3.signing-algorithm", signersV4, onlyV4},
	{"sts.signing-algorithm", signersV4, onlyV4},
	{"http.signer.enabled", off, onlyV4},
	{"accesspoint.arn", nil, "access points are not supported"},
	{"accesspoint.required", off, "access points are not supported"},
	{"s3accessgrants.enabled", off, "S3 Access Grants are not supported"},
	{"access.grants.enabled", off, "S3 Access Grants are not supported"},
	{"s3.client.factory.impl", []string{hadoopPackage + "DefaultS3ClientFactory"}, noJavaClass},
	{"audit.execution.interceptors", nil, noJavaClass},
	{"audit.service.classname", []string{hadoopPackage + "audit.impl.LoggingAuditor", hadoopPackage + "audit.impl.NoopAuditor"}, noJavaClass},
	{"input.stream.custom.factory", nil, noJavaClass},
	{"metadatastore.impl", []string{hadoopPackage + "s3guard.NullMetadataStore", hadoopPackage + "s3guard.LocalMetadataStore"}, "S3Guard's table would not be kept up to date"},
	{"client.s3.custom.headers", nil, "headers of your own are not supported"},
	{"client.sts.custom.headers", nil, "headers of your own are not supported"},
	{"create.header.*", nil, "headers of your own are not supported"},
	{"change.detection.source", []string{"etag", "none"}, "changes are detected by ETag alone"},
	{"proxy.domain", nil, "a proxy that needs NTLM is not supported"},
	{"proxy.workstation", nil, "a proxy that needs NTLM is not supported"},
	{"ssl.truststore*", nil, "authorities are named by AWS_CA_BUNDLE or -Djavax.net.ssl.trustStore"},
}

func refuseUnsupported(r *reader) {
	for key := range r.Conf.All() {
		name, ok := strings.CutPrefix(key, prefix)
		for _, u := range refusals {
			// The value is not shown, since a header may hold a secret.
			if ok && u.matches(name) && !u.allows(r.text(name)) {
				r.failf(name, "is set, but %s", u.because)
			}
		}
	}
}

// otherConnectors has the keys of EMRFS, and of the connectors before S3A, for identity and
// encryption. Each is refused unless one of the settings that take its place is set.
var otherConnectors = []struct{ keys, instead string }{
	{`fs.s3.awsAccessKeyId fs.s3.awsSecretAccessKey fs.s3n.awsAccessKeyId fs.s3n.awsSecretAccessKey
		fs.s3a.awsAccessKeyId fs.s3a.awsSecretAccessKey fs.s3.access.key fs.s3.secret.key`, "access.key"},
	{"fs.s3.customAWSCredentialsProvider", providersName},
	{"fs.s3.enableServerSideEncryption fs.s3.serverSideEncryption.kms.keyId fs.s3n.server-side-encryption-algorithm", "encryption.algorithm"},
	{"fs.s3.canned.acl", "acl.default"},
	{"fs.s3.endpoint", "endpoint"},
	{"fs.s3.useRequesterPaysHeader", "requester.pays.enabled"},
	{"fs.s3.cse.enabled fs.s3.authorization.roleMapping fs.s3.s3AccessGrants.enabled fs.s3.consistent", ""},
}

// emrConfDir is where Amazon EMR keeps the settings of EMRFS, apart from Hadoop's.
const emrConfDir = "/usr/share/aws/emr/emrfs/conf"

func refuseOtherConnectors(r *reader) {
	others := settings.Reader{Conf: r.Conf.Clone()}
	for _, dir := range []string{emrConfDir, os.Getenv("HADOOP_CONF_DIR")} {
		file := filepath.Join(dir, "emrfs-site.xml")
		if _, err := os.Stat(file); err == nil && dir != "" {
			r.Fail(others.Conf.AddResource(file))
		}
	}
	for _, group := range otherConnectors {
		if r.terms[prefix+group.instead] != "" {
			continue
		}
		for key := range strings.FieldsSeq(group.keys) {
			if value, _ := others.Conf.GetRaw(key); (refusal{harmless: off}).allows(strings.TrimSpace(value)) {
				continue
			}
			advice := "and has no counterpart"
			if group.instead != "" {
				advice = "so set " + prefix + group.instead + " as well"
			}
			source, _ := others.Conf.Source(key)
			r.failKeyf(key, "(from %s) belongs to another connector than S3A, %s", source, advice)
		}
	}
}

// connectors has the classes that store a file as an object with the file's name and bytes.
var connectors = refusal{harmless: []string{
	hadoopPackage + "S3AFileSystem",
	"org.apache.hadoop.fs.s3native.NativeS3FileSystem",
	"com.amazon.ws.emr.hadoop.fs.EmrFileSystem",
}}

// CheckScheme fails if Hadoop would serve a scheme with a class that is not known.
func CheckScheme(c *conf.Configuration, scheme string) error {
	r := settings.Reader{Conf: c}
	key := settings.FileSystemKey(scheme)
	if r.Trimmed(key, "") == settings.OverloadClass {
		key = "fs.viewfs.overload.scheme.target." + scheme + ".impl"
	}
	if class := r.Trimmed(key, ""); !connectors.allows(class) {
		r.Fail(fmt.Errorf("%s names %s, which may store or protect files in another way than S3A", key, class))
	}
	return r.Err()
}
