package conf

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
)

// genericOptions tells for each of Hadoop's options whether it is supported.
var genericOptions = map[string]bool{
	"D": true, "conf": true, "fs": true, "files": true, "archives": true,
	"libjars": false, "jt": false, "tokenCacheFile": false,
}

// ParseGenericOptions applies the options at the start of args, and returns the
// arguments from the first one that is not a generic option, or after "--".
//
//	-D name=value   set a value; also -Dname=value
//	-fs URI         set fs.defaultFS
//	-conf FILE      add a resource
//	-files A,B#C    put files, by default local ones, in the distributed cache
//	-archives A,B   the same, to be unpacked
//
// In whatever order they are written, -D beats -fs, which beats -conf. Wrong
// usage is a [*UsageError]. After any error, c is unchanged.
//
// Java: org.apache.hadoop.util.GenericOptionsParser.
func (c *Configuration) ParseGenericOptions(args []string) (rest []string, err error) {
	values, rest, err := splitOptions(args)
	if err != nil {
		return nil, err
	}
	var explicit, fromResources []property
	if len(values["fs"]) > 0 {
		uri, err := fileSystemURI(values["fs"][0]) // Hadoop heeds only the first.
		if err != nil {
			return nil, err
		}
		explicit = append(explicit, property{name: "fs.defaultFS", value: uri, source: sourceCommandLine})
	}
	for _, definition := range values["D"] {
		name, value, ok := strings.Cut(definition, "=")
		if name = trim(name); !ok || name == "" {
			return nil, &UsageError{"-D", fmt.Sprintf("want name=value, not %q", definition)}
		}
		explicit = append(explicit, property{name: name, value: value, source: sourceCommandLine})
	}
	for _, option := range []string{"files", "archives"} {
		if lists := values[option]; lists != nil {
			uris, err := cacheURIs(strings.Join(lists, ","))
			if err != nil {
				return nil, &UsageError{"-" + option, err.Error()}
			}
			explicit = append(explicit, property{name: "tmp" + option, value: uris, source: sourceCommandLine})
		}
	}
	for _, path := range values["conf"] {
		if isURL(path) {
			if path, err = fileURLPath(path); err != nil {
				return nil, &UsageError{"-conf", err.Error()}
			}
		}
		properties, err := readResource(path, c.siteDir)
		if err != nil {
			return nil, err
		}
		fromResources = append(fromResources, properties...)
	}
	c.apply(fromResources, explicit)
	return rest, nil
}

// splitOptions returns the values of each leading option, and what follows them.
func splitOptions(args []string) (values map[string][]string, rest []string, err error) {
	values = make(map[string][]string)
	for len(args) > 0 {
		if args[0] == "--" {
			return values, args[1:], nil
		}
		name, value, attached := cutOption(args[0])
		if name == "" {
			break
		}
		if !genericOptions[name] {
			return nil, nil, &UsageError{"-" + name, "not supported"}
		}
		args = args[1:]
		if !attached {
			if len(args) == 0 || isOption(args[0]) {
				return nil, nil, &UsageError{"-" + name, "missing argument"}
			}
			value, args = args[0], args[1:]
		}
		values[name] = append(values[name], unquote(value))
	}
	return values, args, nil
}

// cutOption reads -name, --name, either with =value, and -Dvalue. The name is
// empty if arg is not a generic option.
func cutOption(arg string) (name, value string, attached bool) {
	if bare, ok := strings.CutPrefix(arg, "-"); ok {
		name, value, attached = strings.Cut(strings.TrimPrefix(bare, "-"), "=")
		if _, known := genericOptions[name]; known {
			return name, value, attached
		}
	}
	if value, ok := strings.CutPrefix(arg, "-D"); ok {
		return "D", value, true
	}
	return "", "", false
}

func isOption(arg string) bool {
	name, _, _ := cutOption(arg)
	return name != ""
}

// unquote drops double quotes around a value that holds no others, as Hadoop does.
func unquote(s string) string {
	if strings.Count(s, `"`) == 2 && s[0] == '"' && s[len(s)-1] == '"' {
		return s[1 : len(s)-1]
	}
	return s
}

// fileSystemURI checks the value of -fs, and spells out its old short forms.
func fileSystemURI(value string) (string, error) {
	uri := value
	switch {
	case value == "local":
		uri = "file:///"
	case !strings.Contains(value, "/"):
		uri = "hdfs://" + value
	}
	// url.Parse lets pass some characters that java.net.URI refuses.
	if _, err := url.Parse(uri); err != nil || uri == "hdfs://" || strings.ContainsAny(uri, " \"<>\\^`{|}") {
		return "", &UsageError{"-fs", fmt.Sprintf("want a URI such as hdfs://host:8020 or file:///, not %q", value)}
	}
	return uri, nil
}

// cacheURIs makes a URI of each local path in a list. Where Hadoop wants a path's
// blanks escaped, it takes the path as the shell gives it.
func cacheURIs(list string) (string, error) {
	items := strings.Split(list, ",")
	for i, item := range items {
		if isURL(item) {
			continue
		}
		path, name, _ := strings.Cut(item, "#")
		if path == "" {
			return "", fmt.Errorf("an empty file name in %q", list)
		}
		path, err := filepath.Abs(path)
		if err != nil {
			return "", err
		}
		uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), Fragment: name}
		items[i] = strings.ReplaceAll(uri.String(), ",", "%2C")
	}
	return strings.Join(items, ","), nil
}
