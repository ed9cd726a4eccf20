//go:build hadoop

package s3

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// moreThanAPage is more keys than one answer to a listing holds.
const moreThanAPage = 1030

func TestEachSideReadsWhatTheOtherWrote(t *testing.T) {
	server := startServer(t)
	listable := selfNamed(storableNames())
	// These are odd too, since the next page is asked for by the last key.
	for i := range moreThanAPage {
		name := fmt.Sprintf("m +%%20&é%04d", i)
		listable[name] = name
	}
	unlistable := selfNamed(unlistableNames)

	writeAll(t, server, "howdah/listable", listable)
	writeAll(t, server, "howdah/unlistable", unlistable)
	questions := []question{
		{Op: "write", Out: "hadoop/listable", Files: listable},
		{Op: "write", Out: "hadoop/unlistable", Files: unlistable},
		{Op: "read", In: "howdah/listable"},
	}
	for _, name := range unlistableNames {
		questions = append(questions, question{Op: "read", In: "howdah/unlistable/" + name})
	}
	answers := hadoop.Live[answer](t, probe(t, "BucketJobProbe", server), questions)

	want := func(what string, written, read objects) {
		if diff := cmp.Diff(written, read); diff != "" {
			t.Errorf("%s, -written +read:\n%.3000s", what, diff)
		}
	}
	want("Hadoop reads Howdah's", listable, answers[2].Files)
	for i, name := range unlistableNames {
		want("Hadoop reads one of Howdah's", objects{name: name}, answers[3+i].Files)
		// These are read by name, since versitygw cannot list them either.
		fsys, path, err := filesystem.Get(t.Context(), configuration(server, nil), parse(t, server.Path("hadoop/unlistable/"+name)))
		must(t, err)
		if content, err := readFile(t.Context(), fsys, path); err != nil || content != name {
			t.Errorf("Howdah reads Hadoop's %q as %q, %v", name, content, err)
		}
	}
	want("Howdah reads Hadoop's", listable, readAll(t, server, "hadoop/listable"))
}

func writeAll(t *testing.T, server *s3test.Server, dir string, files objects) {
	c := configuration(server, nil)
	for name, content := range files {
		must(t, writeFile(t.Context(), c, parse(t, server.Path(dir)).Join(name), content))
	}
}
