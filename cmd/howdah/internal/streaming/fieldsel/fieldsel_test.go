package fieldsel

import (
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

func FuzzSelect(f *testing.F) {
	f.Add("3,0-1:2,4-", "a\tb\tc")
	f.Add("0-2147483647:-", "")
	f.Add("1--2,-:+1:x", "\t\t")
	f.Fuzz(func(t *testing.T, list, record string) {
		c := conf.New()
		c.Set(MapKey, list)
		s, err := Read(c, MapKey)
		if err != nil {
			return
		}
		if key, _ := s.Select(record); (key == nil) != (len(s.key.fields) == 0) || len(s.key.fields) > maxFields {
			t.Errorf("%d fields give the key %q", len(s.key.fields), key)
		}
	})
}
