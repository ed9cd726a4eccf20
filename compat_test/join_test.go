package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestJoin(t *testing.T) {
	sides := []string{"left", "right"}
	saved := func(name string, save func(string) string) jobRun {
		run := jobRun{Name: name, Job: "join", Named: sides, Files: jobFiles{}}
		for _, side := range sides {
			data, err := os.ReadFile(filepath.Join("..", "examples", "join", side+".txt"))
			if err != nil {
				t.Fatal(err)
			}
			run.Files["in/"+side] = hadoop.Bytes(save(string(data)))
		}
		return run
	}
	runs := []jobRun{
		saved("BOM, CRLF and blank lines", func(s string) string { return "\xef\xbb\xbf" + strings.ReplaceAll(s, "\n", "\r\n\r\n") }),
		saved("odd rows", func(s string) string { return s + "\xff\t\xfe\nno tab\n\tno key\n135\ta\tb" }),
	}
	for n := range 4 {
		runs = append(runs, saved("sample", func(s string) string { return s }).withReducers(n))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "join", runs))
}
