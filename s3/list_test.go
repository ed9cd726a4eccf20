package s3_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// describe returns what Stat and List say of a path.
func describe(ctx context.Context, fsys filesystem.FileSystem, p filesystem.Path) string {
	status, statErr := fsys.Stat(ctx, p)
	entries, listErr := fsys.List(ctx, p)
	text := fmt.Sprintln(statErr, listErr)
	for _, entry := range append(entries, status) {
		text += fmt.Sprintln(entry.Path, entry.IsDir, entry.Length)
	}
	return text
}

func TestViewAnswersAsTheBucketDoes(t *testing.T) {
	names := []string{"a", "a-b", "é", "a_$folder$", ""}
	for seed := range uint64(10) {
		r := rand.New(rand.NewPCG(seed, 0))
		randomKey := func() string {
			key := "top"
			for range 1 + r.IntN(3) {
				key += "/" + names[r.IntN(len(names))]
			}
			return key
		}
		b := newBucket(t, s3test.Memory)
		var paths []filesystem.Path
		for range 12 {
			b.plant(randomKey())
			paths = append(paths, b.root.Join(randomKey()))
		}
		tree, err := b.fsys.Tree(t.Context(), b.root.Join("top"))
		check(t, err)
		for _, view := range []filesystem.FileSystem{tree, b.fsys.Survey(t.Context(), paths)} {
			for _, p := range append(paths, b.root) {
				if diff := cmp.Diff(describe(t.Context(), b.fsys, p), describe(t.Context(), view, p)); diff != "" {
					t.Errorf("seed %d, %v: %s", seed, p, diff)
				}
			}
		}
	}
}

func TestPlanningCostsFewRequests(t *testing.T) {
	b := newBucket(t, s3test.Memory, "mapreduce.input.fileinputformat.input.dir.recursive", "true")
	const files = 3000
	var each []string
	for i := range files {
		key := fmt.Sprintf("in/%d/%d/part-%d", i%30, i%300, i)
		b.Put(t, key, make([]byte, i%2))
		each = append(each, b.Path(key))
	}
	for _, patterns := range []string{b.Path("in"), b.Path("in/*"), b.Path("in/*/*/part-*"), strings.Join(each, ",")} {
		b.relay.Clear()
		b.conf.Set("mapreduce.input.fileinputformat.inputdir", patterns)
		splits, err := input.Text{}.Splits(t.Context(), b.conf)
		if len(splits) != files || b.relay.Count() > 10 {
			t.Errorf("%.50s: %d splits for %d requests, and the error %v", patterns, len(splits), b.relay.Count(), err)
		}
	}

	// A few directories among many are not worth a flat listing.
	b.relay.Clear()
	matches, err := filesystem.Glob(t.Context(), b.fsys, b.root.Join("in/[1-3]/*"))
	if len(matches) != 30 || b.relay.Count() > 5 {
		t.Errorf("%d matches for %d requests, and the error %v", len(matches), b.relay.Count(), err)
	}
}

func TestUserWhoMaySeeOnlySomePrefixes(t *testing.T) {
	b := newBucket(t, s3test.Default)
	dirs := []string{"team/a/in", "team/b/in", "team/c/in"}
	var paths []string
	for _, dir := range dirs {
		b.plant(dir + "/file")
		paths = append(paths, b.Path(dir))
	}
	b.relay.Inject(func(r s3test.Request) bool { return !strings.Contains(r.Key+r.Query.Get("prefix"), "/in/") }, s3test.Denied)
	b.conf.Set("mapreduce.input.fileinputformat.inputdir", strings.Join(paths, ","))
	if splits, err := (input.Text{}).Splits(t.Context(), b.conf); len(splits) != len(dirs) {
		t.Errorf("got %v and the error %v", splits, err)
	}
	_, err := b.fsys.Stat(t.Context(), b.root.Join("team"))
	wantError(t, err, fs.ErrPermission)
}

func TestKeyThatNoPathCanNameIsAnError(t *testing.T) {
	for _, key := range []string{"dir//file", "dir/./file", "dir/.."} {
		b := newBucket(t, s3test.Memory)
		b.plant(key)
		if _, err := b.fsys.List(t.Context(), b.root.Join("dir")); err == nil || !strings.Contains(err.Error(), `the key "dir/`) {
			t.Errorf("%s: got the error %v", key, err)
		}
		check(t, b.fsys.RemoveAll(t.Context(), b.root.Join("dir")))
		if slices.Contains(b.Keys(t, ""), key) {
			t.Errorf("%s has not been removed", key)
		}
	}
}

func TestAnswerThatIsNoListingIsNoEmptyDirectory(t *testing.T) {
	const endless = "<ListBucketResult><IsTruncated>true</IsTruncated><NextContinuationToken>x</NextContinuationToken></ListBucketResult>"
	const stray = "<ListBucketResult><IsTruncated>false</IsTruncated><Contents><Key>other</Key></Contents></ListBucketResult>"
	for _, body := range []string{"", "<html><body>Welcome</body></html>", endless, stray} {
		b := newBucket(t, s3test.Memory)
		b.relay.Inject(s3test.All, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { _, _ = fmt.Fprint(w, body) })
		if _, err := b.fsys.List(t.Context(), b.root.Join("dir")); err == nil || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q: got the error %v", body, err)
		}
	}
}

func TestRecursiveInputIsOneListingHoweverDeep(t *testing.T) {
	b := newBucket(t, s3test.Memory, "mapreduce.input.fileinputformat.input.dir.recursive", "true")
	for i := range 256 {
		b.plant("in/" + strings.Join(strings.Split(fmt.Sprintf("%08b", i), ""), "/"))
	}
	b.conf.Set("mapreduce.input.fileinputformat.inputdir", b.Path("in"))
	if splits, err := (input.Text{}).Splits(t.Context(), b.conf); len(splits) != 256 || b.relay.Count() > 3 {
		t.Errorf("%d splits for %d requests, and the error %v", len(splits), b.relay.Count(), err)
	}
}

func TestMissingKeyThatIsDeniedIsMissing(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.plant("dir/file")
	b.relay.Inject(s3test.Operation("HeadObject", ""), s3test.Denied)
	_, err := b.fsys.Stat(t.Context(), b.root.Join("dir/fil"))
	wantError(t, err, fs.ErrNotExist)
	_, err = b.fsys.Stat(t.Context(), b.root.Join("dir/file"))
	wantError(t, err, fs.ErrPermission)
}
