package conf

import "log/slog"

// currentName returns the key under which the value of name is kept.
func currentName(name string) string {
	name = trim(name)
	if current, old := deprecated[name]; old {
		return current
	}
	return name
}

// sourceAs adds a deprecated name to a source, because that name is the one
// that the user will find there.
func sourceAs(source, name string) string {
	if _, old := deprecated[name]; old {
		return source + " as " + name
	}
	return source
}

// noteDeprecated tells the user of an old name in a file or on the command line.
func noteDeprecated(name, source string) {
	if current, old := deprecated[name]; old {
		slog.Info(name+" is deprecated. Instead, use "+current, "in", source)
	}
}
