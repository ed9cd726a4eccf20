package layout

import (
	"strings"
	"testing"
)

func TestNamesAreSafeInGo(t *testing.T) {
	packages := []string{"org.x.jobs", "org.x.jobs.internal.type", "com.y.main"}
	for _, c := range []struct{ got, want string }{
		{fileName("Parser_test"), "parsertest"},
		{fileName("Io_linux"), "iolinux"},
		{fileName("Aux"), "auxx"},
		{fileName("日本"), "x"},
		{directory("", packages), "jobs"},
		{directory("org.x.jobs", packages), "jobs"},
		{directory("org.x.jobs.internal.type", packages), "jobs/jinternal/jtype"},
		{directory("com.y.main", packages), "jmain"},
		{exported("_count$"), "Count_"},
		{exported("数"), "X数"},
		{unexported("URLList"), "urlList"},
		{visible("MAX_SIZE", false), "MAX_SIZE"},
		{mixedCaps("NOT_FOUND"), "NotFound"},
		{mixedCaps("_BAD__URL"), "BadURL"},
		{mixedCaps("inStore"), "InStore"},
		{mixedCaps("$"), "X"},
		{strings.Join(receiverHints("TokenizerMapper"), " "), "m t tm mapper this"},
		{strings.Join(receiverHints("RevenueM"), " "), "m r rm m this"},
		{strings.Join(receiverHints("Key"), " "), "k key this"},
		{localName("len"), "lenValue"},
		{localName("$"), "x_"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
