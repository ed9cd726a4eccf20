package input

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/glob"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// settings.InputDirKey holds paths separated by commas. A backslash escapes a comma or a backslash.

var listEscaper = strings.NewReplacer(`\`, `\\`, ",", `\,`)

// AddPath is FileInputFormat.addInputPath: it adds a file, a directory or a
// pattern (see [filesystem.Glob]) to the job's input. A relative path is resolved
// now, but need not exist until the job starts.
func AddPath(c *conf.Configuration, path filesystem.Path) error { return addPaths(c, path) }

// AddPaths is FileInputFormat.addInputPaths: it calls [AddPath] for each path in
// a list. A comma between braces belongs to a pattern, and does not end a path.
// After an error, none of the paths has been added.
func AddPaths(c *conf.Configuration, commaSeparated string) error {
	var paths []filesystem.Path
	for _, text := range splitOutsideBraces(commaSeparated) {
		path, err := filesystem.ParsePath(text)
		if err != nil {
			return fmt.Errorf("input paths %q: %w", commaSeparated, err)
		}
		paths = append(paths, path)
	}
	return addPaths(c, paths...)
}

func splitOutsideBraces(list string) []string {
	var items []string
	start, depth := 0, 0
	for i := range len(list) {
		switch c := list[i]; {
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

func addPaths(c *conf.Configuration, paths ...filesystem.Path) error {
	var items []string
	if list, _ := c.GetRaw(settings.InputDirKey); list != "" {
		items = append(items, list)
	}
	for _, path := range paths {
		pattern, err := qualifyPattern(c, path)
		if err != nil {
			return err
		}
		items = append(items, listEscaper.Replace(pattern))
	}
	c.Set(settings.InputDirKey, strings.Join(items, ","))
	return nil
}

// qualifyPattern escapes the working directory as it puts it before a relative
// pattern: the user wrote the pattern, but not the directory's name.
func qualifyPattern(c *conf.Configuration, pattern filesystem.Path) (string, error) {
	_, qualified, err := filesystem.Get(context.Background(), c, pattern)
	if err != nil {
		return "", err
	}
	written := pattern.Path()
	for strings.HasPrefix(written+"/", "../") {
		written = strings.TrimPrefix(written[len(".."):], "/")
	}
	if written == "." {
		written = ""
	}
	dir, ok := strings.CutSuffix(qualified.Path(), written)
	if !ok {
		return qualified.String(), nil
	}
	return strings.TrimSuffix(qualified.String(), qualified.Path()) + glob.Escape(dir) + written, nil
}

// Paths is FileInputFormat.getInputPaths. It is an error if the job has none.
func Paths(c *conf.Configuration) ([]filesystem.Path, error) {
	list, err := c.Get(settings.InputDirKey, "")
	if err != nil {
		return nil, err
	}
	items, err := splitEscaped(list)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", settings.InputDirKey, err)
	}
	if len(items) == 0 {
		return nil, errors.New("No input paths specified in job") //nolint:staticcheck // Hadoop's wording.
	}
	paths := make([]filesystem.Path, len(items))
	for i, item := range items {
		if paths[i], err = filesystem.ParsePath(item); err != nil {
			return nil, fmt.Errorf("%s: %w", settings.InputDirKey, err)
		}
	}
	return paths, nil
}

// splitEscaped cuts a list at its bare commas, and drops empty items at its end.
func splitEscaped(list string) ([]string, error) {
	var items []string
	var item []byte
	for i := 0; i < len(list); i++ {
		switch list[i] {
		case ',':
			items, item = append(items, string(item)), item[:0]
			continue
		case '\\':
			if i++; i == len(list) || list[i] != ',' && list[i] != '\\' {
				return nil, fmt.Errorf("Illegal escaped string %s: a backslash must precede a comma or a backslash", list) //nolint:staticcheck // Hadoop's wording.
			}
		}
		item = append(item, list[i])
	}
	items = append(items, string(item))
	for len(items) > 0 && items[len(items)-1] == "" {
		items = items[:len(items)-1]
	}
	return items, nil
}
