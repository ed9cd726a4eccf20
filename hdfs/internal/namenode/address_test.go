package namenode

import (
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

func TestCanonical(t *testing.T) {
	for authority, want := range map[string]string{
		"NN": "nn:8020", "nn:": "nn:8020", "nn:9000": "nn:9000", "[::1]": "[::1]:8020", "[::1]:1": "[::1]:1",
		"": "", ":1": "", "nn:x": "", "nn:65536": "", "::1": "", "ann@nn": "", "a b": "",
	} {
		if got, err := Canonical(authority); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q: got %q and %v, want %q", authority, got, err, want)
		}
	}
}

func FuzzCanonical(f *testing.F) {
	for _, seed := range []string{"NN", "nn:9000", "[::1]:1", "[nn]", "a:b:c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, authority string) {
		once, err := Canonical(authority)
		if twice, again := Canonical(once); err == nil && (again != nil || twice != once) {
			t.Errorf("%q gives %q, and that %q and %v", authority, once, twice, again)
		}
	})
}

func TestResolveANameservice(t *testing.T) {
	c := conf.New()
	c.Set("domain", "example")
	c.Set("dfs.ha.namenodes.ns", "one, two")
	c.Set("dfs.namenode.rpc-address.ns.one", " a.${domain}:9000\n")
	c.Set("dfs.namenode.rpc-address.ns.two", "hdfs://b.example")
	for _, authority := range []string{"ns", "ns:8020"} {
		addresses, nameservice, err := resolve(authority, c)
		if !slices.Equal(addresses, []string{"a.example:9000", "b.example:8020"}) || nameservice != "ns" || err != nil {
			t.Errorf("%s: got %q of %q, and %v", authority, addresses, nameservice, err)
		}
	}
}
