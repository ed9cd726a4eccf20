package driver

import (
	"cmp"

	"github.com/howdah-mr/howdah/internal/engine/task"
)

// A worker is a mapper or a reducer that has been constructed, without its types.
type worker struct {
	setup, cleanup func() error
	// One of these is set. A reducer finds its group in its step.
	mapRecord   func(key, value any) error
	reduceGroup func() error
	// run is nil unless the class overrides it.
	run func() error
}

// A workerClass constructs and configures a worker.
type workerClass func(*step) (*worker, error)

// These tell a class's roles apart, of which it may have several.
type (
	mapperClass     workerClass
	reducerClass    workerClass
	oldMapperClass  workerClass
	oldReducerClass workerClass
)

func nothing() error { return nil }

func mapAll(s *step, class workerClass, in *records) error {
	s.records = in
	return s.work(class, func(w *worker) error {
		for in.next() {
			if err := w.mapRecord(in.key, in.value); err != nil {
				return err
			}
		}
		return nil
	})
}

func reduceAll(s *step, class workerClass, in *task.Groups) error {
	in.ExposeValue()
	s.groups = &groups{Groups: in, readsSkipped: !s.attempt.Settings.OldAPI}
	return s.work(class, func(w *worker) error {
		for s.groups.nextKey() {
			if err := w.reduceGroup(); err != nil {
				return err
			}
		}
		return nil
	})
}

// work runs a worker from its construction to its end. As in Java, Cleanup follows even a loop that has failed.
func (s *step) work(class workerClass, loop func(*worker) error) error {
	a := s.attempt
	return a.Guard(func() error {
		w, err := class(s)
		if err != nil {
			return err
		}
		s.runDefault = func() error {
			if err := w.setup(); err != nil {
				return err
			}
			return cmp.Or(a.Guard(func() error { return loop(w) }), w.cleanup())
		}
		run := s.runDefault
		if w.run != nil {
			run = w.run
		}
		if err := run(); err != nil {
			return err
		}
		for _, finish := range *s.atEnd {
			finish()
		}
		return nil
	})
}
