package zone

import (
	"os"
	"testing"
)

func TestTheMachinesZoneIsNamedByAFileOrElseByALink(t *testing.T) {
	etc := t.TempDir()
	if got := machinesID(etc); got != "" {
		t.Errorf("with no files, got %s", got)
	}
	if err := os.Symlink("../usr/share/zoneinfo/Asia/Kolkata", etc+"/localtime"); err != nil {
		t.Fatal(err)
	}
	if got := machinesID(etc); got != "Asia/Kolkata" {
		t.Errorf("with a link, got %s", got)
	}
	if err := os.WriteFile(etc+"/timezone", []byte("Asia/Shanghai\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := machinesID(etc); got != "Asia/Shanghai" {
		t.Errorf("with both, got %s", got)
	}
}
