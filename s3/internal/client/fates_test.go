package client

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

// Each key of hadoop-aws is honoured, is among the refusals, or is inert. The names lack fs.s3a.

const honoured = `access.key secret.key session.token aws.credentials.provider aws.credentials.provider.mapping
	assumed.role.arn assumed.role.credentials.provider assumed.role.external.id assumed.role.policy assumed.role.session.duration
	assumed.role.session.name assumed.role.sts.endpoint assumed.role.sts.endpoint.region auth.profile.file auth.profile.name
	security.credential.provider.path
	endpoint endpoint.region endpoint.fips path.style.access connection.ssl.enabled cross.region.access.enabled
	proxy.host proxy.port proxy.ssl.enabled proxy.username proxy.password
	encryption.algorithm encryption.key encryption.context server-side-encryption-algorithm server-side-encryption.key
	acl.default create.storage.class create.checksum.algorithm checksum.validation object.content.encoding requester.pays.enabled
	create.conditional.enabled multiobjectdelete.enable multipart.uploads.enabled block.size multipart.size buffer.dir
	connection.establish.timeout connection.timeout retry.limit retry.interval retry.throttle.limit retry.throttle.interval
	retry.http.5xx.errors`

var inert = []struct{ reason, names string }{
	{"It tunes Java's client", `analytics.accelerator attempts.maximum bucket.probe bulk.delete.page.size classloader.isolation
		connection.acquisition.timeout connection.expect.continue connection.idle.time connection.keepalive connection.maximum
		connection.part.upload.timeout connection.request.timeout connection.ttl create.multipart create.performance*
		executor.capacity experimental.aws.s3.throttling experimental.input.fadvise fast.buffer.size fast.upload* impl.disable.cache
		input.async.drain.threshold input.stream.type io.rate.limit list.version max.total.tasks multipart.threshold
		optimized.copy.from.local.enabled paging.maximum performance.flags prefetch.* readahead.range socket.* ssl.channel.mode
		threads.* vectored.*`},
	{"Howdah has one way to commit, and to clean up", `committer* directory.marker.retention authoritative.path
		directory.operations.purge.uploads multipart.purge*`},
	{"A read always fails if its object changes", `change.detection.mode change.detection.version.required`},
	{"It concerns logs", `audit.enabled audit.referrer.* audit.reject.out.of.span.operations user.agent.prefix`},
	{"It serves a feature that is refused, or that no job uses", `custom.signers http.signer.class encryption.cse.* s3express.create.session
		downgrade.syncable.exceptions etag.checksum.enabled`},
	{"Hadoop 3.4.2 ignores it too, or has it for its tests", `audit.request.handlers ddbsigning-algorithm failinject.* internal.upload.part.count.limit
		metadatastore.authoritative metadatastore.fail.on.write.error metadatastore.metadata.ttl s3guard.* select*`},
}

// elsewhere has what is no key, or has a test of its own.
const elsewhere = `bucket bucket.%s.%s bucket.%s.accesspoint.arn capability.* create.header throttled impl`

func hadoopsDefaults(t *testing.T) map[string]string {
	return recorded[struct{}, map[string]string](t, "keys")[0].A
}

func TestEveryKeyOfHadoopAWSHasOneFate(t *testing.T) {
	fates := slices.Clone(refusals)
	patterns := honoured + " " + elsewhere
	for _, group := range inert {
		patterns += " " + group.names
	}
	for pattern := range strings.FieldsSeq(patterns) {
		fates = append(fates, refusal{name: pattern})
	}
	for key := range hadoopsDefaults(t) {
		name, ok := strings.CutPrefix(key, prefix)
		matching := slices.DeleteFunc(slices.Clone(fates), func(f refusal) bool { return !f.matches(name) })
		if ok && len(matching) != 1 {
			t.Errorf("%s has the fates %v", key, matching)
		}
	}
}

// A value that cannot be expanded shows whether a key is read.
func TestHonouredKeysAreReadAndInertOnesAreNot(t *testing.T) {
	const everything = nowhere + keys + "proxy.host=127.0.0.1 assumed.role.arn=role assumed.role.sts.endpoint=127.0.0.1:1 " +
		"aws.credentials.provider=" + roleClass + "," + temporaryClass + "," + hadoopPackage + "auth.ProfileAWSCredentialsProvider " +
		"fs.a=${fs.b}. fs.b=${fs.a}. "
	open(t, everything)
	for name := range strings.FieldsSeq(honoured) {
		for _, key := range []string{prefix + name, bucketPrefix(bucket) + name} {
			_, err := try(t, configure(everything+key+"=${fs.a}"))
			wantError(t, err, key)
		}
	}
	all := ""
	for _, group := range inert {
		all += strings.Join(strings.Fields(group.names), "=${fs.a} ") + "=${fs.a} "
	}
	open(t, everything+all)
}

func TestEachRefusalNamesItsKey(t *testing.T) {
	for _, u := range refusals {
		name := strings.ReplaceAll(u.name, "*", "x")
		for _, key := range []string{prefix + name, bucketPrefix(bucket) + name} {
			_, err := try(t, configure(nowhere+key+"="+testSecret))
			wantError(t, err, key, u.because)
		}
		open(t, nowhere+"bucket.other."+name+"=x")
		open(t, nowhere+name+"=x bucket.data."+name+"=")
		for _, value := range u.harmless {
			open(t, nowhere+name+"="+value)
		}
	}
}

func TestSettingsThatWouldNotDoWhatTheySayAreRefused(t *testing.T) {
	for settings, want := range map[string]string{
		"encryption.algorithm=CSE-KMS encryption.key=k":                    "client-side encryption",
		"bucket.data.server-side-encryption-algorithm=cse-custom":          "fs.s3a.bucket.data.server-side-encryption-algorithm",
		"encryption.algorithm=" + customerKey:                              "fs.s3a.encryption.algorithm must be",
		"encryption.key=" + customerKey:                                    "would protect nothing",
		"encryption.algorithm=SSE-C encryption.key=" + testSecret:          "fs.s3a.encryption.key must be 32 bytes",
		"encryption.algorithm=AES256 encryption.context=a=b":               "fs.s3a.encryption.context",
		"encryption.algorithm=SSE-KMS encryption.context=a":                "KEY=VALUE",
		"encryption.algorithm=AES256 server-side-encryption-algorithm=x":   "its old name",
		"aws.credentials.provider=com.example.Mine":                        "com.example.Mine",
		"aws.credentials.provider=" + roleClass:                            "fs.s3a.assumed.role.arn must be set",
		"assumed.role.arn=role":                                            "no role would be assumed",
		"assumed.role.policy={}":                                           "no role would be assumed",
		"endpoint=http://me:" + testSecret + "@127.0.0.1":                  "fs.s3a.endpoint must hold no user",
		"endpoint=ftp://127.0.0.1":                                         "fs.s3a.endpoint must be",
		"endpoint.region=a/b":                                              "fs.s3a.endpoint.region",
		"proxy.host=me:" + testSecret + "@127.0.0.1":                       "fs.s3a.proxy.host",
		"proxy.host=127.0.0.1 proxy.password=" + testSecret:                "set together",
		"endpoint.fips=yes":                                                "fs.s3a.endpoint.fips must be true or false",
		"proxy.port=1":                                                     "fs.s3a.proxy.host",
		"secret.key=" + testSecret + "${fs.a} fs.a=${fs.b}. fs.b=${fs.a}.": "fs.s3a.secret.key has a cycle",
		keys + "block.size=${fs.s3a.secret.key}":                           "fs.s3a.block.size",
		keys + fallbackKey + "=false":                                      fallbackKey,
		"fs.s3.awsSecretAccessKey=" + testSecret:                           "set fs.s3a.access.key",
		"fs.s3.enableServerSideEncryption=true":                            "set fs.s3a.encryption.algorithm",
		"fs.s3.cse.enabled=true encryption.algorithm=AES256":               "fs.s3.cse.enabled",
		"fs.s3.customAWSCredentialsProvider=com.example.Mine":              "set fs.s3a.aws.credentials.provider",
	} {
		_, err := try(t, configure(nowhere+settings))
		wantError(t, err, want)
	}
	_, err := For(t.Context(), configure(nowhere), "fast--usw2-az1--x-s3")
	wantError(t, err, "S3 Express")

	client := open(t, nowhere+keys+"multipart.uploads.enabled=false")
	sent(t, client, "GetObject")
	wantError(t, client.Explain(request(t.Context(), client, "CreateMultipartUpload")), "fs.s3a.multipart.uploads.enabled")
}

func TestTheSiteFileOfEMRFSIsExamined(t *testing.T) {
	site := writeFile(t, "emrfs-site.xml",
		"<configuration><property><name>fs.s3.enableServerSideEncryption</name><value>true</value></property></configuration>")
	setenv(t, "HADOOP_CONF_DIR="+filepath.Dir(site))
	_, err := try(t, configure(nowhere))
	wantError(t, err, "fs.s3.enableServerSideEncryption", site)
	open(t, nowhere+"encryption.algorithm=AES256")
}

func TestACredentialStoreIsRefusedOnlyIfItMayConcernS3(t *testing.T) {
	const header = "\xce\xce\xce\xce\x00\x00\x00\x02\x00\x00\x00\x01\x00\x00\x00\x03\x00\x11"
	uri := func(content string) string { return "jceks://file" + filepath.ToSlash(writeFile(t, "store", content)) }
	for _, key := range []string{storesKey, prefix + "security.credential.provider.path"} {
		open(t, nowhere+key+"=local"+uri(header+"ssl.keystore.pass\x00")+","+uri("")+"x,jceks://s3a@data/store")
		for store, want := range map[string]string{
			uri(header + "fs.s3a.secret.key\x00"): "it holds fs.s3a.secret.key,",
			uri("text"):                           "no JCEKS file",
			"jceks://unknown@host/store":          "cannot be searched",
			"bcfks://file/store":                  "not supported",
		} {
			_, err := try(t, configure(nowhere+key+"="+store))
			wantError(t, err, key, want)
		}
	}
}

func TestUsualSiteFilesWork(t *testing.T) {
	plain := open(t, nowhere+keys)
	defaults := conf.New()
	for key, value := range hadoopsDefaults(t) {
		if value != "" {
			defaults.Set(key, value)
		}
	}
	must(t, CheckScheme(defaults, "s3a"))
	for key, value := range configure(nowhere + keys).All() {
		defaults.Set(key, value)
	}
	client, err := try(t, defaults)
	must(t, err)
	if !maps.Equal(client.Terms(), plain.Terms()) || !slices.Equal(client.BufferDirs, plain.BufferDirs) ||
		client.BlockSize != plain.BlockSize || client.Resumes != plain.Resumes || client.network.stall != plain.network.stall {
		t.Errorf("with Hadoop's defaults: %+v, %v; without: %+v, %v", client, client.Terms(), plain, plain.Terms())
	}

	const vendors = nowhere + keys + `fs.s3.impl=com.amazon.ws.emr.hadoop.fs.EmrFileSystem fs.s3.buffer.dir=/mnt/s3
		fs.s3.buckets.create.region=us-east-1 fs.s3.consistent=false fs.s3.enableServerSideEncryption=false committer.name=magicv2
		fs.s3n.awsAccessKeyId=old metadatastore.impl=org.apache.hadoop.fs.s3a.s3guard.NullMetadataStore user.agent.prefix=vendor
		ssl.channel.mode=openssl change.detection.mode=none aws.credentials.provider=com.amazonaws.auth.DefaultAWSCredentialsProviderChain,` + simpleClass
	sent(t, open(t, vendors), "GetObject")
	must(t, CheckScheme(configure(vendors), "s3"))
	wantError(t, CheckScheme(configure("fs.s3a.impl=com.example.Mine"), "s3a"), "fs.s3a.impl", "com.example.Mine")
}

func TestTheManualHasTheSameFates(t *testing.T) {
	page, err := os.ReadFile("../../../docs/s3-settings.md")
	must(t, err)
	var wanted []string
	for name := range strings.FieldsSeq(honoured) {
		wanted = append(wanted, "`"+name+"`")
	}
	for _, u := range refusals {
		wanted = append(wanted, "`"+u.name+"`")
	}
	for _, group := range inert {
		wanted = append(wanted, "| "+group.reason+" |")
	}
	for _, text := range wanted {
		if !strings.Contains(string(page), text) {
			t.Errorf("docs/s3-settings.md lacks %s", text)
		}
	}
}
