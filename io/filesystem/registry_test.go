package filesystem

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

func TestGetOpensTheRightRoot(t *testing.T) {
	var opened string
	errOpened := errors.New("opened")
	Register("Remote", func(_ context.Context, _ *conf.Configuration, root Path) (FileSystem, error) {
		opened = root.String()
		return nil, errOpened
	})
	for _, c := range []struct{ defaultFS, path, want string }{
		{"remote://nn:1", "a", "remote://nn:1/"},
		{" remote://nn:1/x ", "/a", "remote://nn:1/"},
		{"remote://nn:1", "REMOTE:/a", "remote://nn:1/"},
		{"remote://nn:1", "//other/a", "remote://other/"},
		{"/not consulted", "remote://other/a", "remote://other/"},
		{"other://nn:1", "remote:/a", "remote:/"},
	} {
		settings := conf.New()
		settings.Set(defaultFSKey, c.defaultFS)
		if _, _, err := Get(t.Context(), settings, mustParse(t, c.path)); !errors.Is(err, errOpened) || opened != c.want {
			t.Errorf("%s on %s: opened %s (%v), want %s", c.path, c.defaultFS, opened, err, c.want)
		}
	}
}

func TestGetErrors(t *testing.T) {
	for _, c := range []struct{ key, value, path, want string }{
		{defaultFSKey, "local", "nope:/a", `No FileSystem for scheme "nope"`},
		{defaultFSKey, "nn:8020", "a", `No FileSystem for scheme "hdfs": the program must import`},
		{defaultFSKey, "/a", "a", "fs.defaultFS: No scheme in default FS: /a"},
		{defaultFSKey, "", "a", "fs.defaultFS: the value is empty"},
		{blockSizeKey, "32m", "a", blockSizeKey},
		{blockSizeKey, "0", "a", "fs.local.block.size is 0"},
	} {
		settings := conf.New()
		settings.Set(c.key, c.value)
		if _, _, err := Get(t.Context(), settings, mustParse(t, c.path)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
