//go:build hadoop

package date

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/system/sysprop"
	"github.com/howdah-mr/howdah/java/date"
)

// A job's format may be made as early as this one, before its main function has run.
var early = date.MustSimpleDateFormat("z")

func TestMain(m *testing.M) {
	if os.Getenv("PRINT_ZONE") != "" {
		fmt.Print(early.TimeZone().ID())
		return
	}
	m.Run()
}

func TestTheDefaultZoneIsTheJVMs(t *testing.T) {
	taskArguments := []string{sysprop.TaskClass, "host", "1", "attempt", "1"}
	for _, c := range []struct{ tz, option, toolOption string }{
		{"America/New_York", "-Dother=1", ""},
		{":Asia/Tokyo", "-Duser.timezone=", ""},
		{"GMT+8", "-Dother=1", ""},
		{"Nowhere", "-Dother=1", ""},
		{"UTC+8", "-Dother=1", ""},
		{"IST-5:30", "-Duser.timezone=Nowhere", ""},
		{"AEST-10AEDT,M10.1.0,M4.1.0/3", "-Dother=1", ""},
		{"/usr/share/zoneinfo/Asia/Tokyo", "-Dother=1", ""},
		{"", "-Dother=1", ""},
		{"CST-8", "-Dother=1", "-Duser.timezone=Asia/Tokyo"},
		{"Asia/Tokyo", "-Duser.timezone=PST", "-Duser.timezone=EET"},
	} {
		probe := dateProbe
		probe.Env, probe.Flags = []string{"TZ=" + c.tz, "JAVA_TOOL_OPTIONS=" + c.toolOption}, []string{c.option}
		want := hadoop.Live[[]string](t, probe, []script{{{"startingZone"}}})[0][0]

		client := exec.Command(os.Args[0])
		client.Env = []string{"PRINT_ZONE=1", "HADOOP_OPTS=" + c.option}
		task := exec.Command(os.Args[0], slices.Concat(probe.Flags, taskArguments)...)
		task.Env = []string{"PRINT_ZONE=1", "HADOOP_OPTS=-Duser.timezone=Europe/Paris"}
		for _, cmd := range []*exec.Cmd{client, task} {
			cmd.Env = append(cmd.Env, probe.Env...)
			if got := string(must(cmd.Output())); got != want {
				t.Errorf("%s %s: got %s, want %s", strings.Join(cmd.Env, " "), cmd.Args[1:], got, want)
			}
		}
	}
}
