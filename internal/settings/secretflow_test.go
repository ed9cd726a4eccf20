package settings_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

func TestSecretsAreFollowedThroughOtherSettings(t *testing.T) {
	const key, text = "fs.s3a.secret.key", "a-long-dummy-secret"
	t.Setenv("THE_KEY", "short")
	tied, copied := settings.Secret{Of: key}, settings.Secret{Of: key, IsCopy: true}
	for given, want := range map[string]map[string]settings.Secret{
		"a=1 " + key + "=":                                      {},
		key + "=x a=${b} b=<${" + key + "}> c=x":                {key: tied, "a": tied, "b": tied},
		key + "=${a}${b} a=${c} b=1 c=2 d=${c} e=${f} f=1":      {key: tied, "a": tied, "b": tied, "c": tied, "d": tied},
		key + "=${env.THE_KEY:-none} a=${env.THE_KEY}":          {key: tied, "a": tied},
		key + "=${user.name} a=/home/${user.name}":              {key: tied},
		key + "=${a} a=${" + key + "}":                          {key: tied, "a": tied},
		"a=${" + key + "}":                                      {"a": tied},
		key + "=" + text + " a={" + text + "} b=${a}":           {key: tied, "a": copied, "b": copied},
		key + "=" + text + " a=${fs.s3a.${b}.key} b=secret":     {key: tied, "a": copied},
		"fs.s3a.access.key=annabelle-lee a=/user/annabelle-lee": {"fs.s3a.access.key": {Of: "fs.s3a.access.key"}},
		settings.SecretPrefix + "a=true a=1 b=${a}":             {"a": {Of: "a"}, "b": {Of: "a"}},
	} {
		c := conf.New()
		for pair := range strings.FieldsSeq(given) {
			name, value, _ := strings.Cut(pair, "=")
			c.Set(name, value)
		}
		if got := settings.Secrets(c); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", given, got, want)
		}
	}
}
