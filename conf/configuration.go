package conf

import (
	"iter"
	"maps"
	"sync"
)

// Configuration is a set of named string values. It is safe for concurrent
// use, and its zero value is empty. Names are trimmed, and a deprecated name
// stands for its current one.
//
// Java: org.apache.hadoop.conf.Configuration.
type Configuration struct {
	mu       sync.RWMutex
	settings layered[setting] // by current name
	final    layered[bool]    // current names that resources may no longer change
	oldNames map[string]bool  // deprecated names given to Set, which All lists too
	siteDir  string           // HADOOP_CONF_DIR if made by Load; never changes
}

type setting struct {
	value    string
	source   string // for error messages
	explicit bool   // set by the program or the command line, which beat every resource
}

const (
	sourceProgram     = "the program"
	sourceCommandLine = "the command line"
)

// New returns an empty Configuration.
//
// Java: new Configuration(false).
func New() *Configuration { return &Configuration{} }

// Clone returns an independent copy. It reads no files, and is cheap however many
// properties there are.
//
// Java: new Configuration(other).
func (c *Configuration) Clone() *Configuration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return &Configuration{
		settings: c.settings.clone(),
		final:    c.final.clone(),
		oldNames: maps.Clone(c.oldNames),
		siteDir:  c.siteDir,
	}
}

// Set gives name a value. It overrides every resource, whether added before
// or after, final properties included.
//
// Java: Configuration.set.
func (c *Configuration) Set(name, value string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.set(name, value, sourceProgram)
}

// SetIfUnset is [Configuration.Set], unless name has a value already.
//
// Java: Configuration.setIfUnset.
func (c *Configuration) SetIfUnset(name, value string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.settings.has(currentName(name)) {
		c.set(name, value, sourceProgram)
	}
}

// Unset removes the value of name, wherever it came from.
//
// Java: Configuration.unset.
func (c *Configuration) Unset(name string) {
	key := currentName(name)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.settings.delete(key)
	maps.DeleteFunc(c.oldNames, func(old string, _ bool) bool { return deprecated[old] == key })
}

// GetRaw returns the value of name with its ${...} references as written, and
// whether it is set.
//
// Java: Configuration.getRaw.
func (c *Configuration) GetRaw(name string) (string, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	s, ok := c.settings.get(currentName(name))
	return s.value, ok
}

// All yields each name with its raw value, sorted by name. A value that was
// set under a deprecated name appears under both names. The loop sees the
// settings as they were when it began, and may change them.
//
// Java: Configuration.iterator.
func (c *Configuration) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		snapshot := c.Clone()
		for old := range snapshot.oldNames {
			current, _ := snapshot.settings.get(currentName(old))
			snapshot.settings.set(old, current)
		}
		for name := range snapshot.settings.keys() {
			s, _ := snapshot.settings.get(name)
			if !yield(name, s.value) {
				return
			}
		}
	}
}

// set stores an explicit value. The caller holds the write lock.
func (c *Configuration) set(name, value, source string) {
	name = trim(name)
	c.settings.set(currentName(name), setting{value, sourceAs(source, name), true})
	if _, old := deprecated[name]; old {
		put(&c.oldNames, name, true)
	}
}

// put stores into a map that may still be nil.
func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = make(map[string]V)
	}
	(*m)[key] = value
}

// Source tells where the value of name came from, as [ValueError.Source] does, and whether it is set.
//
// Java: Configuration.getPropertySources, in other words.
func (c *Configuration) Source(name string) (string, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	s, ok := c.settings.get(currentName(name))
	return s.source, ok
}
