package s3test

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// inherited is the environment that the process began with.
var inherited = os.Environ()

// isolation keeps Amazon's SDKs from looking for an identity outside the test.
var isolation = []string{
	"AWS_EC2_METADATA_DISABLED=true",
	"AWS_CONFIG_FILE=" + os.DevNull,
	"AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull,
}

// leadsOutside reports whether an entry NAME=VALUE can give an identity, an endpoint or a proxy.
func leadsOutside(entry string) bool {
	name, _, _ := strings.Cut(strings.ToUpper(entry), "=")
	return strings.HasPrefix(name, "AWS_") || strings.HasSuffix(name, "_PROXY")
}

// Environment returns the whole environment for a child process: that of this one, with no AWS_
// variable, profile or proxy, and with the look-up of instance metadata switched off.
func Environment() []string {
	return append(slices.DeleteFunc(os.Environ(), leadsOutside), isolation...)
}

// Isolate gives this process the [Environment], but keeps what a test has set itself. It is never
// undone, so parallel tests may call it.
func Isolate(t testing.TB) {
	t.Helper()
	for _, entry := range inherited {
		name, value, _ := strings.Cut(entry, "=")
		if leadsOutside(entry) && os.Getenv(name) == value && !slices.Contains(isolation, entry) {
			if err := os.Unsetenv(name); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, entry := range isolation {
		name, value, _ := strings.Cut(entry, "=")
		if _, set := os.LookupEnv(name); !set {
			if err := os.Setenv(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
}
