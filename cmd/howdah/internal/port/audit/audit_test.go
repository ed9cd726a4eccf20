package audit_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/audit"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func sample() *audit.Report {
	file := &tree.File{Path: "src/Jobs.java", Lines: []string{"\ts = s.intern();", "use(s);", "table.put(p);", "table.close();", "wait();"}}
	at := func(line int) tree.Pos { return tree.Pos{File: file, Line: line} }
	shared, hbase, unused := new(tree.Method), new(tree.Method), new(tree.Method)
	result := &decl.Result{Commands: map[*tree.Method]string{}, Holes: map[tree.Member][]*gocode.Hole{
		shared: {{Pos: at(2), Missing: "s", Consequence: true}, {Pos: at(1), Missing: "intern()", Advice: "Leave it out."}},
		hbase:  {{Pos: at(3), Missing: "HTable", Advice: "cannot find HTable", Blocked: true}, {Pos: at(4), Missing: "HTable", Blocked: true}},
		unused: {{Pos: at(5), Missing: "wait()", Advice: "Use a channel."}},
	}}
	entry := func(name string, isJob bool, members ...tree.Member) *flow.Entry {
		main := &tree.Method{Class: &tree.Class{Name: name, At: at(1)}}
		result.Commands[main] = strings.ToLower(name)
		return &flow.Entry{Main: main, IsJob: isJob, Members: members}
	}
	entries := []*flow.Entry{entry("Count", true), entry("Join", true, shared), entry("Load", true, shared, hbase), entry("Cat", false)}
	return audit.New(&tree.Program{Files: []*tree.File{file}}, entries, result)
}

func TestText(t *testing.T) {
	const want = `Count: ready
Join: needs work
  src/Jobs.java:1: s = s.intern();
      intern(): Leave it out.
Load: blocked by HTable
  src/Jobs.java:3: table.put(p);
      cannot find HTable
  and 2 more places, which -json lists

Programs in which no job was found:
Cat: ready

Places that hold up no program:
  src/Jobs.java:5: wait();
      wait(): Use a channel.

3 jobs in 1 file: 1 ready, 1 in need of work, 1 blocked.
In all, 4 places cannot be translated.

What holds up the most jobs:
  jobs  alone
     2      1  intern()
     1      0  HTable
`
	var got strings.Builder
	if err := sample().WriteText(&got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}

func TestJSONHasEveryPlaceAndNoNull(t *testing.T) {
	var text strings.Builder
	if err := sample().WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	var got struct{ Jobs []map[string]any }
	if err := json.Unmarshal([]byte(text.String()), &got); err != nil || strings.Contains(text.String(), "null") {
		t.Fatalf("%v: %s", err, &text)
	}
	load := got.Jobs[2]
	if load["status"] != "blocked" || load["command"] != "cmd/load" || len(load["places"].([]any)) != 3 {
		t.Errorf("got %v", load)
	}
}
