package client

import (
	"encoding/base64"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"

	"github.com/howdah-mr/howdah/internal/s3test"
)

func TestClientsAreSharedOnlyUnderTheSameSettings(t *testing.T) {
	s3test.Isolate(t)
	get := func(settings, bucket string) *Client {
		client, err := For(t.Context(), configure(nowhere+"access.key=${fs.mine} "+settings), bucket)
		must(t, err)
		return client
	}
	first := get("fs.mine=a", "one")
	if get("fs.mine=a fs.unrelated=1", "one") != first {
		t.Error("the same settings gave another client")
	}
	others := []*Client{get("fs.mine=b", "one"), get("fs.mine=a", "two"), get("fs.mine=a hadoop.tmp.dir=/else", "one")}
	t.Setenv("AWS_REGION", "north")
	for i, other := range append(others, get("fs.mine=a", "one")) {
		if other == first || other.network.transport != first.network.transport {
			t.Errorf("client %d is the same, or has its own connections", i)
		}
	}
}

func TestAContainerBuffersInItsOwnDirectories(t *testing.T) {
	setenv(t, "LOCAL_DIRS=/a,/b")
	if got := open(t, nowhere).BufferDirs; !slices.Equal(got, []string{"/a", "/b/s3a"}) {
		t.Errorf("got %q", got)
	}
}

func TestAdditionsThatHadoopDoesNotMake(t *testing.T) {
	client := open(t, nowhere+keys+"encryption.algorithm=SSE-C encryption.key="+customerKey)
	if got, want := settingHeaders(sent(t, client, "UploadPartCopy")), settingHeaders(sent(t, client, "CopyObject")); !maps.Equal(got, want) {
		t.Errorf("the copy of a part has %v, want %v", got, want)
	}

	client = open(t, nowhere+keys+"encryption.algorithm=SSE-KMS encryption.key=mine encryption.context=b=2,a=1 create.storage.class=glacier")
	if got, _ := base64.StdEncoding.DecodeString(sent(t, client, "PutObject").Header.Get(encryptionHeader + "-Context")); string(got) != `{"a":"1","b":"2"}` {
		t.Errorf("the context is %s", got)
	}
	for key, want := range map[string]string{"out/part": "GLACIER", "out/": "", "out/_temporary/_claim": "", "_temporary/_claim": ""} {
		r, err := catch(client, func(stub option) error {
			_, err := client.API.PutObject(t.Context(), &s3.PutObjectInput{Bucket: new(bucket), Key: &key}, stub)
			return err
		})
		must(t, err)
		if got := r.Header.Get("X-Amz-Storage-Class"); got != want || r.Header.Get(encryptionHeader) != "aws:kms" {
			t.Errorf("%s has %v", key, settingHeaders(r))
		}
	}

	r, err := catch(client, func(stub option) error {
		_, err := client.API.CopyObject(t.Context(), &s3.CopyObjectInput{
			Bucket: new(bucket), Key: new("k"), CopySource: new("data/j"),
			ServerSideEncryption: "aws:kms", SSEKMSKeyId: new("theirs"), StorageClass: "STANDARD_IA",
		}, stub)
		return err
	})
	must(t, err)
	if r.Header.Get(encryptionHeader+"-Aws-Kms-Key-Id") != "theirs" || r.Header.Get("X-Amz-Storage-Class") != "STANDARD_IA" {
		t.Errorf("a copy has lost what its source had: %v", settingHeaders(r))
	}
}

func TestRequestsSuitOlderServers(t *testing.T) {
	client := open(t, nowhere+keys)
	for name := range sent(t, client, "UploadPart").Header {
		if strings.Contains(name, "Checksum") {
			t.Errorf("a part has %s", name)
		}
	}
	r, err := catch(client, func(stub option) error {
		_, err := client.API.DeleteObjects(t.Context(), &s3.DeleteObjectsInput{
			Bucket: new(bucket), Delete: &types.Delete{Objects: []types.ObjectIdentifier{{Key: new("k")}}},
		}, stub)
		return err
	})
	must(t, err)
	if r.Header.Get("Content-MD5") == "" {
		t.Error("a bulk delete has no Content-MD5")
	}
}

// No value of any setting may cause a panic, or put the secret key in an error.
func FuzzSettings(f *testing.F) {
	names := strings.Fields(honoured)
	names = slices.DeleteFunc(names, func(name string) bool { return name == "security.credential.provider.path" }) // It may name any host.
	for i := range names {
		f.Add(uint8(i), "x://${fs.s3a.secret.key}=,")
	}
	f.Fuzz(func(t *testing.T, which uint8, value string) {
		c := configure(nowhere + keys + "proxy.host=127.0.0.1")
		c.Set(prefix+names[int(which)%len(names)], value)
		if _, err := try(t, c); err != nil && !strings.Contains(value, "the-tests") {
			wantNoSecret(t, err.Error())
		}
	})
}

// A job asks for a client for each of its paths, under settings such as a cluster has.
func BenchmarkFor(b *testing.B) {
	s3test.Isolate(b)
	c := configure(nowhere + keys)
	for i := range 1000 {
		c.Set("yarn.setting."+strconv.Itoa(i), "value")
	}
	for b.Loop() {
		_, err := For(b.Context(), c, bucket)
		must(b, err)
	}
}

func TestEachWriteHasAChecksumOverTLS(t *testing.T) {
	for _, operation := range []string{"PutObject", "UploadPart"} {
		if request := sent(t, open(t, keys+"endpoint=https://127.0.0.1:1"), operation); request.Header.Get("Content-MD5") == "" {
			t.Errorf("%s has only %v", operation, request.Header)
		}
	}
}

func TestCopyUnderItsSourcesKeyGetsTheContext(t *testing.T) {
	c := open(t, nowhere+keys+"encryption.algorithm=SSE-KMS encryption.context=a=1")
	request, err := catch(c, func(o option) error {
		input := &s3.CopyObjectInput{Bucket: &c.Bucket, Key: new("to"), CopySource: new("data/from"), ServerSideEncryption: "aws:kms", SSEKMSKeyId: new("own")}
		_, err := c.API.CopyObject(t.Context(), input, o)
		return err
	})
	if request == nil || request.Header.Get(encryptionHeader+"-Context") == "" {
		t.Errorf("got %v, and the error %v", request, err)
	}
}
