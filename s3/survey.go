package s3

import (
	"context"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

const (
	// pathsPerPage is how many requests a page of a flat listing must be able to save. The paths may
	// be a few of millions, and then those pages are wasted.
	pathsPerPage = 2
	// maxSurveyPages bounds that waste, and the memory for keys that nobody wants.
	maxSurveyPages = 200
)

// Survey passes over paths of other file systems. It ignores errors, since the caller then goes
// on without it, and may well be allowed to list the paths though not what is above them.
func (f *fileSystem) Survey(ctx context.Context, paths []filesystem.Path) filesystem.FileSystem {
	var keys []string
	for _, p := range paths {
		if key, err := f.keyOf(p); err == nil && !f.surveyed.covers(key) {
			keys = append(keys, key)
		}
	}
	if len(keys) <= pathsPerPage {
		return f
	}
	view, _ := f.survey(ctx, commonPrefix(keys), min(len(keys)/pathsPerPage, maxSurveyPages))
	return view
}

func (f *fileSystem) Tree(ctx context.Context, dir filesystem.Path) (filesystem.FileSystem, error) {
	key, err := f.keyOf(dir)
	if err != nil || f.surveyed.covers(bucket.Prefix(key)) {
		return f, err
	}
	return f.survey(ctx, bucket.Prefix(key), math.MaxInt)
}

// survey returns f itself if the keys that begin with prefix fill more than so many pages.
func (f *fileSystem) survey(ctx context.Context, prefix string, pagesLeft int) (*fileSystem, error) {
	t := &tree{prefix: prefix, dirs: map[string]bucket.Page{}, objects: map[string]bucket.Object{}}
	for page, err := range f.bucket.Pages(ctx, bucket.Query{Prefix: prefix}) {
		if pagesLeft--; err != nil || pagesLeft == 0 && !page.IsLast {
			return f, err
		}
		for _, object := range page.Objects {
			t.add(object)
		}
	}
	view := *f
	view.surveyed = t
	return &view, nil
}

// commonPrefix need not end at a slash, so the days of one month are listed without the others.
func commonPrefix(keys []string) string {
	prefix := keys[0]
	for _, key := range keys {
		for !strings.HasPrefix(key, prefix) {
			_, size := utf8.DecodeLastRuneInString(prefix)
			prefix = prefix[:len(prefix)-size]
		}
	}
	return prefix
}

// tree is all the objects whose keys begin with prefix.
type tree struct {
	prefix  string
	objects map[string]bucket.Object
	// dirs has what a shallow listing would give, by its prefix.
	dirs map[string]bucket.Page
}

// covers tells whether the tree has all the keys that begin with key. The tree may be nil.
func (t *tree) covers(key string) bool { return t != nil && strings.HasPrefix(key, t.prefix) }

func (t *tree) find(key string) (object *bucket.Object, isDir bool) {
	if found, ok := t.objects[key]; ok {
		object = &found
	}
	_, isDir = t.dirs[bucket.Prefix(key)]
	return object, isDir || key == ""
}

func (t *tree) add(object bucket.Object) {
	t.objects[object.Key] = object
	dir := bucket.ParentPrefix(object.Key)
	page, isKnown := t.dirs[dir]
	page.Objects = append(page.Objects, object)
	t.dirs[dir] = page
	for !isKnown && dir != "" {
		child := dir
		dir = bucket.ParentPrefix(strings.TrimSuffix(dir, "/"))
		page, isKnown = t.dirs[dir]
		page.Prefixes = append(page.Prefixes, child)
		t.dirs[dir] = page
	}
}
