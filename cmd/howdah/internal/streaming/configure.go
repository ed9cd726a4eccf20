package streaming

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/job"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java"
)

const streamingPackage = "org.apache.hadoop.streaming."

// configure turns the options into settings, which are all that a task is given.
func (o options) configure(c *conf.Configuration) error {
	for _, step := range []func(*conf.Configuration) error{o.refuse, o.setProperties, o.setCache, o.setFormats, o.takeClasses, o.setRoles} {
		if err := step(c); err != nil {
			return err
		}
	}
	o.setVariables(c)
	return nil
}

func (o options) refuse(c *conf.Configuration) error {
	for _, name := range []string{"input", "output"} {
		if !o.has(name) {
			return misuse("-%s is required", name)
		}
	}
	for _, name := range []string{"background", "mapdebug", "reducedebug"} {
		if o.has(name) {
			return fmt.Errorf("-%s is not supported", name)
		}
	}
	_, err := settings.KnownClass(c, "stream.io.identifier.resolver.class", streamingPackage+"io.IdentifierResolver")
	return err
}

// setProperties takes the options that only stand for settings.
func (o options) setProperties(c *conf.Configuration) error {
	var generic []string
	for _, pair := range [][2]string{{"additionalconfspec", "-conf"}, {"dfs", "-fs"}, {"jobconf", "-D"}} {
		for _, value := range o[pair[0]] {
			generic = append(generic, pair[1], value)
		}
	}
	if _, err := c.ParseGenericOptions(generic); err != nil {
		return err
	}
	// An empty value does not survive the way to Hadoop's tasks, so an empty separator is a tab.
	for key, value := range c.All() {
		if value == "" && (strings.HasPrefix(key, "stream.") || strings.HasPrefix(key, "mapreduce.fieldsel.")) {
			c.Unset(key)
		}
	}
	if o.has("numReduceTasks") {
		n, err := java.ParseInt(o.value("numReduceTasks", ""))
		if err != nil {
			return misuse("-numReduceTasks: %v", err)
		}
		c.SetInt(settings.ReducesKey, int(n))
	}
	if o.has("partitioner") {
		c.Set(settings.OldPartitionerKey, o.value("partitioner", ""))
		if _, err := classes.PartitionerNamed(o.value("partitioner", "")); err != nil {
			return err
		}
	}
	if o.has("io") {
		for _, role := range []script.Role{script.Mapper, script.Reducer} {
			c.Set(role.InputKey(), o.value("io", ""))
			c.Set(role.OutputKey(), o.value("io", ""))
		}
	}
	return nil
}

func (o options) setCache(c *conf.Configuration) error {
	for option, key := range map[string]string{"cacheFile": cache.FilesKey, "cacheArchive": cache.ArchivesKey} {
		if o.has(option) {
			c.SetStrings(key, o[option]...)
		}
	}
	var uris []string
	if earlier, _ := c.GetRaw(cache.OptionFilesKey); earlier != "" {
		uris = append(uris, earlier)
	}
	for _, file := range o["file"] {
		uri, err := localURI(file)
		if err != nil && strings.Contains(file, ",") {
			return fmt.Errorf("-file: %w: separate its files with spaces, since commas are for -files", err)
		}
		if err != nil {
			return fmt.Errorf("-file: %w", err)
		}
		uris = append(uris, uri)
		c.SetStrings(cache.OptionFilesKey, uris...)
	}
	return nil
}

// localURI takes a path in which, unlike in one of -files, a comma or a # means nothing.
func localURI(file string) (string, error) {
	path, err := filepath.Abs(strings.TrimPrefix(file, "file:"))
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return strings.ReplaceAll(uri.String(), ",", "%2C"), nil
}

func (o options) setFormats(c *conf.Configuration) error {
	in := o.value("inputformat", script.LineFormat)
	if slices.Contains([]string{"TextInputFormat", "KeyValueTextInputFormat", "SequenceFileInputFormat", "SequenceFileAsTextInputFormat"}, in) {
		in = classes.OldPackage + in
	}
	if o.has("inputreader") {
		reader := strings.Split(o.value("inputreader", ""), ",")
		const readerKey = "stream.recordreader.class"
		c.Set(readerKey, inStreamingPackage(reader[0]))
		if _, err := settings.KnownClass(c, readerKey, streamingPackage+"StreamXmlRecordReader"); err != nil {
			return fmt.Errorf("-inputreader: %w", err)
		}
		for _, property := range reader[1:] {
			name, value, _ := strings.Cut(property, "=")
			c.Set("stream.recordreader."+name, value)
		}
		// Hadoop asks the reader only with no format, or with one of these two.
		if !o.has("inputformat") || in == classes.OldPackage+"KeyValueTextInputFormat" || in == classes.OldPackage+"SequenceFileInputFormat" {
			in = "StreamInputFormat"
		}
	}
	c.Set(settings.OldInputFormatKey, inStreamingPackage(in))

	out := o.value("outputformat", classes.OldPackage+"TextOutputFormat")
	if o.has("lazyOutput") {
		c.Set(job.LazyFormatKey, out)
		out = classes.OldPackage + "lib.LazyOutputFormat"
	}
	c.Set(settings.OldOutputFormatKey, out)
	return nil
}

func inStreamingPackage(class string) string {
	if strings.Contains(class, ".") {
		return class
	}
	return streamingPackage + class
}

// takeClasses moves the classes that Hadoop's settings name to the options, unless those are
// given too. On YARN the engine would leave such a class to a JVM, and run no script.
func (o options) takeClasses(c *conf.Configuration) error {
	r := settings.Reader{Conf: c}
	if o.has("mapper") && !job.IsClass(o.value("mapper", "")) {
		c.Unset("mapred.map.runner.class") // Hadoop runs a script with a class of its own.
	}
	for _, role := range []struct{ option, key, newKey string }{
		{"mapper", task.MapSide.OldClassKey(), task.MapSide.ClassKey()},
		{"combiner", settings.OldCombinerKey, settings.CombinerKey},
		{"reducer", task.ReduceSide.OldClassKey(), task.ReduceSide.ClassKey()},
	} {
		if class := r.Trimmed(role.newKey, ""); class != "" {
			r.Fail(fmt.Errorf("%s is %q, but a streaming job does not read that setting: use -%s", role.newKey, class, role.option))
		}
		class := r.Trimmed(role.key, "")
		c.Unset(role.key)
		switch {
		case class == "" || o.has(role.option):
		case job.IsClass(class):
			o[role.option] = []string{class}
		default:
			r.Fail(fmt.Errorf("%s is %q, but a Java class of your own cannot run: give a command with -%s", role.key, class, role.option))
		}
	}
	return r.Err()
}

func (o options) setRoles(c *conf.Configuration) error {
	r := &settings.Reader{Conf: c}
	mapper, reducer := o.value("mapper", ""), o.value("reducer", "")
	if reducer == "NONE" {
		c.SetInt(settings.ReducesKey, 0)
	}
	isMapOnly := r.Int(settings.ReducesKey, 1, 0, settings.NoMax) == 0
	for _, role := range []script.Role{script.Mapper, script.Combiner, script.Reducer} {
		if option := role.String(); o.has(option) && (role != script.Reducer || !isMapOnly) {
			job.SetRole(c, role, o.asShipped(o.value(option, "")))
		}
	}
	if strings.EqualFold(reducer, "aggregate") && !isMapOnly {
		reducer = job.AggregateReducer
		job.SetRole(c, script.Reducer, reducer)
		job.SetRole(c, script.Combiner, job.AggregateCombiner)
	}

	// A script's protocol decides the classes of its records. Hadoop goes by a protocol that
	// is named even if there is no script.
	declare := func(role script.Role, isScript bool, keyKey, valueKey string) {
		if _, isNamed := c.GetRaw(role.OutputKey()); isScript || isNamed {
			record := script.ReadProtocol(r, role.OutputKey()).NewRecord()
			c.Set(keyKey, record.Key.JavaClass())
			c.Set(valueKey, record.Value.JavaClass())
		}
	}
	mapsByScript := o.has("mapper") && !job.IsClass(mapper)
	declare(script.Mapper, mapsByScript, job.MapKeyClassKey, job.MapValueClassKey)
	if isMapOnly && r.Err() == nil {
		declare(script.Mapper, mapsByScript, job.OutputKeyClassKey, job.OutputValueClassKey)
	}
	declare(script.Reducer, o.has("reducer") && !job.IsClass(reducer) && !isMapOnly, job.OutputKeyClassKey, job.OutputValueClassKey)
	return r.Err()
}

// asShipped replaces the path of a program that -file ships by its name, which is all that
// a task knows it by.
func (o options) asShipped(command string) string {
	program, _, _ := strings.Cut(command, " ")
	info, err := os.Stat(program)
	if err != nil {
		return command
	}
	for _, file := range o["file"] {
		if shipped, err := os.Stat(file); err == nil && os.SameFile(info, shipped) {
			return filepath.Base(file) + command[len(program):]
		}
	}
	return command
}

func (o options) setVariables(c *conf.Configuration) {
	for _, variable := range o["cmdenv"] {
		words := strings.Split(variable, " ")
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(word, "=") }) {
			slog.Warn("as in Hadoop, -cmdenv cuts its value at each space, and drops what is not NAME=VALUE", "variable", words[0])
		}
	}
	// The first quietens any hadoop command that a script runs.
	c.Set(script.VariablesKey, strings.Join(append([]string{"HADOOP_ROOT_LOGGER="}, o["cmdenv"]...), " "))
}
