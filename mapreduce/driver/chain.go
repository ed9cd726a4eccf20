package driver

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings/builtin"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Link is one mapper or reducer of a chain.
type Link struct {
	Class *lang.Class
	// Key and Value are the classes that it writes.
	Key, Value *lang.Class
	// Conf, unless it is nil, has settings that only this link sees.
	Conf *conf.Configuration
	// ByReference tells that Java would give the next link the very objects that this one writes. It gets copies all the
	// same. So if it changes one, the task calls [lang.Unsupported], and if it keeps one (see [WatchInput]), the job is refused.
	ByReference bool
}

// A chain is the setting that holds the links of one side, as JSON.
type chain string

const (
	mapChain    chain = hiddenPrefix + "chain.map"
	reduceChain chain = hiddenPrefix + "chain.reduce"
)

// storedLink is a Link in the configuration.
type storedLink struct {
	Class       string
	Settings    map[string]string
	ByReference bool
}

// ChainMapper adds a mapper after those that it has added before.
//
// Java: ChainMapper.addMapper.
func (j *Job) ChainMapper(link Link) error { return newAPI.chainMap(j.defining(), link) }

// ChainReducer adds the reducer, and on later calls a mapper that comes after it.
//
// Java: ChainReducer.setReducer and ChainReducer.addMapper.
func (j *Job) ChainReducer(link Link) error { return newAPI.chainReduce(j.defining(), link) }

// ChainMapper is like [Job.ChainMapper].
func (j *JobConf) ChainMapper(link Link) error { return oldAPI.chainMap(j.Configuration, link) }

// ChainReducer is like [Job.ChainReducer].
func (j *JobConf) ChainReducer(link Link) error { return oldAPI.chainReduce(j.Configuration, link) }

func (a *api) chainMap(c *conf.Configuration, link Link) error {
	c.Set(a.mapperKey, a.chainMapper)
	c.Set(mapOutputKeyKey, link.Key.Name())
	c.Set(mapOutputValueKey, link.Value.Name())
	return mapChain.add(c, link)
}

func (a *api) chainReduce(c *conf.Configuration, link Link) error {
	c.Set(a.reducerKey, a.chainReducer)
	c.Set(outputKeyKey, link.Key.Name())
	c.Set(outputValueKey, link.Value.Name())
	return reduceChain.add(c, link)
}

func (ch chain) add(c *conf.Configuration, link Link) error {
	links, err := ch.links(c)
	if err != nil {
		return err
	}
	stored := storedLink{Class: link.Class.Name(), ByReference: link.ByReference}
	if link.Conf != nil {
		stored.Settings = maps.Collect(link.Conf.All())
		delete(stored.Settings, builtin.OffKey)
		delete(stored.Settings, string(mapChain))
		delete(stored.Settings, string(reduceChain))
	}
	text, err := json.Marshal(append(links, stored))
	c.Set(string(ch), string(text))
	return err
}

func (ch chain) links(c *conf.Configuration) (links []storedLink, err error) {
	if text, isSet := c.GetRaw(string(ch)); isSet {
		err = json.Unmarshal([]byte(text), &links)
	}
	return links, err
}

// loadChain returns the class of a worker that is all of a chain.
func (l *loader) loadChain(ch chain) (workerClass, error) {
	links, err := ch.links(l.conf)
	if err != nil || len(links) == 0 {
		return nil, cmp.Or(err, unsupported("the job's chain has no links"))
	}
	classes := make([]workerClass, len(links))
	for i, link := range links {
		findClass := l.findMapper
		if ch == reduceChain && i == 0 {
			findClass = l.findReducer
		}
		if link.Class == l.api.chainMapper || link.Class == l.api.chainReducer {
			return nil, unsupported("a chain cannot be a link of a chain")
		}
		if _, keeps := registered[inputWatched](link.Class); keeps && i > 0 && links[i-1].ByReference {
			return nil, unsupported("%s keeps what %s passes to it by reference: pass it by value", link.Class, links[i-1].Class)
		}
		if classes[i], err = findClass(link.Class); err != nil {
			return nil, err
		}
	}
	return func(s *step) (*worker, error) {
		workers, err := newLinks(s, links, classes)
		if err != nil {
			return nil, err
		}
		return joinLinks(workers, l.api.isOld && ch == reduceChain), nil
	}, nil
}

func newLinks(s *step, links []storedLink, classes []workerClass) (workers []*worker, err error) {
	workers = make([]*worker, len(links))
	for i, link := range links {
		c, out := s.conf.Clone(), s.target
		for key, value := range link.Settings {
			c.Set(key, value)
		}
		if i+1 < len(links) {
			out = fileTarget(linkTo(s, &workers[i+1], link.ByReference))
		}
		own := s.branch(c, out)
		if i == 0 {
			own.records, own.groups = s.records, s.groups
			if s.records != nil {
				s.records.outside = outsideUnknown // A chain has a reader of its own.
			}
		}
		if workers[i], err = classes[i](own); err != nil {
			return nil, err
		}
		if workers[i].run != nil {
			return nil, unsupported("%s overrides run, which a link of a chain cannot", link.Class)
		}
	}
	return workers, nil
}

// linkTo returns a sink that has the next worker map a copy of each record. A context has copied the objects already,
// so a change to those that Java passes by reference could not reach their owner.
func linkTo(s *step, next **worker, byReference bool) sinkFunc {
	var copier task.Copier
	return func(key, value writable.Writable) error {
		if byReference && (isBox(key) || isBox(value)) {
			lang.Unsupported("pass null, or an object that is no Writable, along a chain")
		}
		original := task.Record{Key: key, Value: value}
		copies := task.Record{Key: newLike(key), Value: newLike(value)}
		if err := cmp.Or(Configure(s, copies.Key, s.conf), Configure(s, copies.Value, s.conf)); err != nil {
			return err
		}
		if err := copier.Copy(copies, original); err != nil {
			return err
		}
		err := (*next).mapRecord(copies.Key, copies.Value)
		if byReference && !bytes.Equal(serialized(copies), serialized(original)) {
			lang.Unsupported("let a link of a chain change what it is given by reference: pass it by value")
		}
		return err
	}
}

func serialized(record task.Record) []byte {
	var out writable.DataOutput
	record.Key.Write(&out)
	record.Value.Write(&out)
	return out.Bytes()
}

// joinLinks sets each worker up before, and cleans it up after, those that write to it. Only the old API's
// reducer is closed after its mappers.
func joinLinks(workers []*worker, closesFirstLast bool) *worker {
	whole := *workers[0]
	whole.setup = func() error {
		for _, w := range slices.Backward(workers) {
			if err := w.setup(); err != nil {
				return err
			}
		}
		return nil
	}
	closing := workers
	if closesFirstLast {
		closing = slices.Concat(workers[1:], workers[:1])
	}
	whole.cleanup = func() error {
		for _, w := range closing {
			if err := w.cleanup(); err != nil {
				return err
			}
		}
		return nil
	}
	return &whole
}
