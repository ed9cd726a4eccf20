package output

import (
	"path"
	"strings"
	"testing"
)

func manifestFor(key string) string {
	return `{"Version":1,"Uploads":[{"Key":"` + key + `","ID":"1","Mark":"m","Parts":[{"ETag":"e"}]}]}`
}

func TestManifestStaysInTheOutput(t *testing.T) {
	if _, err := parseManifest([]byte(manifestFor("out/sub/part")), "out/"); err != nil {
		t.Error(err)
	}
	bad := []string{"", "{}", `{"Version":2}`, `{"Version":1,"Markers":["out2/"]}`, `{"Version":1,"Uploads":[{"Key":"out/part"}]}`}
	for _, key := range []string{"out2/part", "out/", "out/../part", "out//part", "out/_temporary/_claim", `out/a\u0001`} {
		bad = append(bad, manifestFor(key))
	}
	for _, content := range bad {
		if _, err := parseManifest([]byte(content), "out/"); err == nil {
			t.Errorf("%s is accepted", content)
		}
	}
}

func FuzzParseManifest(f *testing.F) {
	f.Add([]byte(manifestFor("out/part")))
	f.Fuzz(func(t *testing.T, content []byte) {
		m, err := parseManifest(content, "out/")
		for _, upload := range m.Uploads {
			if err == nil && !strings.HasPrefix(path.Clean(upload.Key), "out/") {
				t.Errorf("%q is accepted", upload.Key)
			}
		}
	})
}
