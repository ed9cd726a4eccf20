package filesystem

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/glob"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// Glob is Java's FileSystem.globStatus: it returns what matches the pattern, in
// Hadoop's order.
//
//	?        any one character
//	*        any characters, even a leading dot, within one name
//	[a-cx]   one character of a set; [^a] and [!a] negate it
//	{a,b/c}  one of the alternatives, which may nest and hold slashes
//	\*       the character itself
//
// Wildcards that match nothing give an empty result. A pattern with no wildcards
// that names nothing gives [fs.ErrNotExist], where Java returns null.
// The name of the working directory is never taken for a pattern.
func Glob(ctx context.Context, fsys FileSystem, pattern Path) ([]FileStatus, error) {
	if pattern == (Path{}) {
		return nil, errNoPath
	}
	parsed, err := glob.Parse(pattern.path)
	if err != nil {
		return nil, err
	}
	var matches []FileStatus
	for _, branch := range parsed {
		start := Path{path: "."}
		if branch.Absolute {
			start = Path{pattern.scheme, pattern.authority, "/"}
		}
		found, err := follow(ctx, fsys, start, branch.Steps)
		if err != nil {
			return nil, err
		}
		matches = append(matches, found...)
	}
	if len(matches) == 0 && parsed.IsLiteral() {
		return nil, pathError("glob", fsys.Qualify(pattern), fs.ErrNotExist)
	}
	// The order decides how maps are numbered.
	javafmt.SortAsURIs(matches, func(match FileStatus) string { return match.Path.path })
	return matches, nil
}

// follow returns all that the steps lead to from the directory start.
func follow(ctx context.Context, fsys FileSystem, start Path, steps []glob.Step) ([]FileStatus, error) {
	found := []FileStatus{{Path: start, IsDir: true}}
	for i, step := range steps {
		if store, ok := fsys.(objectStore); ok {
			found = slices.DeleteFunc(found, func(parent FileStatus) bool { return !parent.IsDir })
			// As in Hadoop, a name on the way is taken on trust: the user may be denied all above the files.
			if step.Wildcard == nil && i < len(steps)-1 {
				for j := range found {
					found[j].Path = found[j].Path.Join(step.Literal)
				}
				continue
			}
			fsys = store.Survey(ctx, pathsOf(found))
		}
		var next []FileStatus
		for _, parent := range found {
			children, err := takeStep(ctx, fsys, parent, step)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			next = append(next, children...)
		}
		found = next
	}
	return found, nil
}

// objectStore is a file system in which each call is a slow request. Package
// internal/io/objectstore describes its method.
type objectStore interface {
	Survey(ctx context.Context, paths []Path) FileSystem
}

func pathsOf(files []FileStatus) []Path {
	paths := make([]Path, len(files))
	for i, file := range files {
		paths[i] = file.Path
	}
	return paths
}

func takeStep(ctx context.Context, fsys FileSystem, parent FileStatus, step glob.Step) ([]FileStatus, error) {
	if !parent.IsDir {
		// What was listed as an empty file may be a broken link to a
		// directory, whose contents must not go missing in silence.
		if parent.Length == 0 {
			if _, err := fsys.Stat(ctx, parent.Path); !errors.Is(err, errSpecialFile) {
				return nil, err
			}
		}
		return nil, nil
	}
	if step.Wildcard == nil {
		status, err := fsys.Stat(ctx, parent.Path.Join(step.Literal))
		if err != nil {
			return nil, err
		}
		return []FileStatus{status}, nil
	}
	children, err := fsys.List(ctx, parent.Path)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(children, func(child FileStatus) bool {
		return !step.Wildcard.MatchString(child.Path.Name())
	}), nil
}
