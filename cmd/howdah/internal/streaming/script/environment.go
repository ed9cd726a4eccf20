package script

import (
	"log/slog"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java"
)

const (
	// VariablesKey holds the values of -cmdenv, with spaces between them.
	VariablesKey = "stream.addenvironment"
	truncateKey  = "stream.jobconf.truncate.limit"
	// maxVariable is the most that Linux takes of one variable, with its name.
	maxVariable = 128<<10 - 1
)

// defaults are those of Hadoop's that scripts are known to read. Hadoop passes on all of
// its default settings, but a Configuration has none.
var defaults = map[string]string{
	settings.DefaultFSKey:   "file:///",
	settings.FrameworkKey:   "local",
	settings.ReducesKey:     "1",
	settings.TaskTimeoutKey: strconv.Itoa(defaultTimeout),
}

// environment returns that of a script in dir. Of two variables with one name, the later counts.
func environment(c *conf.Configuration, inherited []string, dir string) ([]string, error) {
	env := slices.DeleteFunc(inherited, func(variable string) bool {
		// In a container, this leads to our own executable, and to no Java.
		return variable == "JAVA_HOME="+filepath.Join(dir, "howdah")
	})
	r := settings.Reader{Conf: c}
	limit := r.Int(truncateKey, -1, math.MinInt32, settings.NoMax)
	values := settingsByName(&r)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		env = append(env, variableName(key)+"="+truncate(values[key], limit))
	}
	env = slices.DeleteFunc(env, isOverlongInputList)
	for variable := range strings.SplitSeq(r.String(VariablesKey, ""), " ") {
		if strings.Contains(variable, "=") {
			env = append(env, variable)
		}
	}
	return append(env, "TMPDIR="+os.TempDir(), "PWD="+dir), r.Err()
}

// settingsByName has each of Hadoop's settings under its old names too. An empty one counts as unset.
// The secrets of S3 are left out, since a script that prints its environment would put them in a log.
func settingsByName(r *settings.Reader) map[string]string {
	values := maps.Clone(defaults)
	secrets := settings.Secrets(r.Conf)
	for key, raw := range r.Conf.All() {
		if _, isSecret := secrets[key]; raw != "" && !isSecret && !strings.HasPrefix(key, "howdah.") {
			values[key] = r.String(key, "")
		}
	}
	for old, current := range conf.DeprecatedKeys() {
		if value, isSet := values[current]; isSet {
			values[old] = value
		}
	}
	return values
}

// variableName puts _ for each Java char that is no ASCII letter or digit.
func variableName(key string) string {
	name := make([]byte, 0, len(key))
	for _, r := range key {
		switch {
		case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
			name = append(name, byte(r))
		case r > math.MaxUint16:
			name = append(name, "__"...)
		default:
			name = append(name, '_')
		}
	}
	return string(name)
}

// truncate keeps up to limit Java chars, or all if that is negative.
func truncate(value string, limit int) string {
	if start, err := java.Substring(value, 0, limit); err == nil {
		return start
	}
	return value
}

var warnOfInputList = sync.OnceFunc(func() {
	slog.Warn("the list of input paths is too long for an environment variable, so scripts are not given " + variableName(settings.InputDirKey))
})

// isOverlongInputList finds the variables that keep Hadoop from starting any script of a job
// with thousands of input paths.
func isOverlongInputList(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	isIt := len(variable) > maxVariable && (name == variableName(settings.InputDirKey) || name == "mapred_input_dir")
	if isIt {
		warnOfInputList()
	}
	return isIt
}
