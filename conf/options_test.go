package conf

import (
	"errors"
	"strings"
	"testing"
)

func TestBadOptionsChangeNothing(t *testing.T) {
	inFiles(t, map[string]string{"good.xml": document(entry("a", "1")), "bad.xml": "<configuration>"})
	for _, c := range []struct {
		args, message string
		usage         bool
	}{
		{"-D", "-D: missing argument", true},
		{"-conf -Da=1", "-conf: missing argument", true},
		{"-D a 1", `-D: want name=value, not "a"`, true},
		{"-D==1", "-D: want name=value", true},
		{"-fs host:port", "-fs: want a URI", true},
		{"-conf hdfs://namenode/a.xml", "not a local file", true},
		{"-files a,,b", "-files: an empty file name", true},
		{"-archives ,a", "-archives: an empty file name", true},
		{"--libjars=a", "-libjars: not supported", true},
		{"-jt local", "-jt: not supported", true},
		{"-tokenCacheFile a", "-tokenCacheFile: not supported", true},
		{"-conf none.xml", "none.xml", false},
		{"-conf bad.xml", "bad.xml:1", false},
	} {
		t.Run(c.args, func(t *testing.T) {
			config := New()
			_, err := config.ParseGenericOptions(strings.Fields("-Db=2 -conf good.xml " + c.args))
			wantError(t, err, c.message)
			if _, usage := errors.AsType[*UsageError](err); usage != c.usage {
				t.Errorf("is a UsageError: %v, want %v", usage, c.usage)
			}
			wantAll(t, config, nil)
		})
	}
}
