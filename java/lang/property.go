package lang

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

// Property returns a system property, as -D defines it in HADOOP_OPTS or among the options of a task's
// JVM. Of those that a JVM or the command hadoop defines by itself, it knows the separators,
// file.encoding, java.io.tmpdir, user.dir and user.home, and calls [Unsupported] for the others.
//
// Java: System.getProperty.
func Property(name string) (value string, defined bool) {
	if value, defined = sysprop.Lookup(name); defined {
		return value, true
	}
	switch name {
	case "":
		Throw(IllegalArgumentException.New("key can't be empty"))
	case "line.separator":
		return "\n", true
	case "file.separator":
		return string(filepath.Separator), true
	case "path.separator":
		return string(filepath.ListSeparator), true
	case "file.encoding":
		return UTF8.Name(), true
	case "java.io.tmpdir":
		return os.TempDir(), true
	case "user.dir":
		return known(os.Getwd()), true
	case "user.home":
		return known(os.UserHomeDir()), true
	}
	switch family, _, _ := strings.Cut(name, "."); family {
	case "java", "jdk", "sun", "os", "user", "native", "stdout", "stderr", "hadoop", "yarn", "log4j":
		Unsupported("the system property " + name)
	}
	return "", false
}

func known(value string, err error) string {
	if err != nil {
		Unsupported(err.Error())
	}
	return value
}
