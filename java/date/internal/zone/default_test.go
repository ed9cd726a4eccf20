package zone

import (
	"os"
	"path/filepath"
	"testing"
	"time"
	_ "time/tzdata" // for locations that do not depend on the machine
)

func TestAZoneWithNoNameIsKnownByItsOffsets(t *testing.T) {
	for _, id := range []string{"UTC", "America/New_York", "America/Chicago", "Asia/Shanghai", "Asia/Tokyo"} {
		location, err := time.LoadLocation(id)
		if err != nil {
			t.Fatal(err)
		}
		if got := mostLike(location); got.ID != id {
			t.Errorf("%s is taken for %s", id, got.ID)
		}
	}
}

func TestTheMachinesZoneIsTheTargetOfItsLink(t *testing.T) {
	link := filepath.Join(t.TempDir(), "localtime")
	if err := os.Symlink("../usr/share/zoneinfo/Asia/Kolkata", link); err != nil {
		t.Fatal(err)
	}
	if got := ofMachine(link); got.ID != "Asia/Kolkata" {
		t.Errorf("got %s", got.ID)
	}
}
