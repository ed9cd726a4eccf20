// Package script runs a mapper, combiner or reducer that is a program: it writes the task's
// records to the program's standard input, and collects those on its standard output.
//
//	task -> buffer -> feeder -> stdin    stdout -> pump -> task -> sink
//	                                     stderr -> pump -> task -> counters, status, log
//
// The feeder and the pumps are goroutines that only move bytes. All else is done by the task's
// own goroutine, whenever it must wait for the feeder. So the engine is never called from
// two goroutines, and a script that writes before it has read cannot block the task.
//
// Java: org.apache.hadoop.streaming.PipeMapRed.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/wire"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
)

// Script is a running program.
type Script struct {
	Spec
	attempt *task.Attempt
	child   *child
	decoder *wire.Decoder
	log     *errorLog

	// filling takes records while the feeder writes spare, which it does if isFeeding.
	filling, spare []byte
	isFeeding      bool
	// refusedInput tells that the script has stopped reading.
	refusedInput bool
	exit         *process.Exit // nil while it runs
}

// Run starts a script that writes to sink, and has feed call [Script.Write] with its
// records. It returns when the script has ended.
//
// If sink is nil, what the script writes and counts is dropped.
func Run(a *task.Attempt, spec Spec, sink task.Sink, feed func(*Script) error) error {
	s := &Script{Spec: spec, attempt: a, log: newErrorLog(a, spec.reporterPrefix, os.Stderr)}
	if sink == nil {
		sink, s.log.dropsReports = discard{}, true
	}
	s.decoder = wire.NewDecoder(spec.output, sink)

	err := s.run(feed)
	if stopped := a.Err(); stopped != nil || err == nil {
		return stopped
	}
	subject := fmt.Sprintf("the %s %#q", spec.role.name, spec.command)
	if spec.role == Mapper {
		subject += fmt.Sprint(" on ", a.Split)
	}
	// The task is ahead of the script, so the record that it has reached is not to blame.
	return a.Abort(fmt.Errorf("%s: %w%s%s", subject, err, s.log.lastLines(), s.advice()))
}

type discard struct{}

func (discard) Write(_, _ writable.Writable) error { return nil }

func (s *Script) run(feed func(*Script) error) (err error) {
	if s.child, err = startChild(s.attempt, s.command); err != nil {
		return err
	}
	defer func() {
		s.stop()
		// A change to a shared file also explains a failure, and no other attempt could mend it.
		err = cmp.Or(s.child.dir.CheckShipped(), err)
	}()
	s.filling, s.spare = newBuffer()[:0], newBuffer()
	if err := cmp.Or(feed(s), s.attempt.Err()); err != nil {
		return err
	}
	return s.finish()
}

// Write gives the script a record.
func (s *Script) Write(key, value writable.Writable) (err error) {
	if s.filling, err = s.input.Append(s.filling, key, value); err != nil {
		return task.Permanent(err)
	}
	if len(s.filling) <= inputBatch {
		return nil
	}
	return s.flush()
}

// flush hands the records so far to the feeder.
func (s *Script) flush() error {
	if err := s.awaitFeeder(); err != nil {
		return err
	}
	if !s.refusedInput {
		s.child.input <- s.filling
		s.filling, s.spare, s.isFeeding = s.spare, s.filling, true
	}
	s.filling = s.filling[:0]
	return nil
}

var errRefusedInput = errors.New("Broken pipe: it has stopped reading before the end of its input") //nolint:staticcheck // Hadoop's wording.

func (s *Script) awaitFeeder() error {
	if err := s.await(func() bool { return !s.isFeeding }); err != nil || !s.refusedInput {
		return err
	}
	// If the script has failed, its exit code says more than a broken pipe does.
	if err := s.await(s.hasEnded); err != nil {
		return err
	}
	if s.decoder.Records < s.enoughRecords {
		return errRefusedInput
	}
	return nil
}

// finish sends the last batch. As in Hadoop, a script need not read that one.
func (s *Script) finish() error {
	if err := s.awaitFeeder(); err != nil {
		return err
	}
	if err := s.flush(); err != nil {
		return err
	}
	s.child.endInput()
	return s.await(s.hasEnded)
}

// hasEnded wants the output closed too, since a process that the script has started may
// be the one that writes it.
func (s *Script) hasEnded() bool {
	return s.exit != nil && s.child.stdout.chunks == nil && s.child.stderr.chunks == nil
}

// await serves the script until isDone returns true.
func (s *Script) await(isDone func() bool) (err error) {
	if isDone() {
		return nil
	}
	silence := time.NewTimer(s.patience())
	defer silence.Stop()
	for err == nil && !isDone() {
		progress := s.progress()
		select {
		case feedErr := <-s.child.fed:
			s.isFeeding, s.refusedInput = false, feedErr != nil
		case chunk, isOpen := <-s.child.stdout.chunks:
			err = s.child.stdout.serve(chunk, isOpen, s.decoder)
		case chunk, isOpen := <-s.child.stderr.chunks:
			err = s.child.stderr.serve(chunk, isOpen, s.log)
		case exit := <-s.child.exited:
			err = s.noteExit(exit)
			silence.Reset(s.patience())
		case <-silence.C:
			err = s.giveUp()
			silence.Reset(s.patience())
		case <-s.attempt.Context.Done():
			err = context.Cause(s.attempt.Context)
		}
		if s.progress() != progress {
			silence.Reset(s.patience())
			// On YARN, this is also what tells the master that the task is alive.
			if s.attempt.Stopped() {
				return s.attempt.Err()
			}
		}
	}
	return err
}

// progress grows with all that Hadoop takes for a sign of life in a script.
func (s *Script) progress() int64 { return s.decoder.Records + s.log.count }

func (s *Script) noteExit(exit process.Exit) error {
	if s.exit = &exit; exit.Code != 0 && s.exitCodeCounts {
		return fmt.Errorf("subprocess failed with %v", exit) // Hadoop's wording.
	}
	return nil
}

func (s *Script) isJoining() bool { return s.exit != nil && s.joinDelay < s.timeout }

// patience is how long the script may be silent.
func (s *Script) patience() time.Duration {
	if s.isJoining() {
		return s.joinDelay
	}
	return s.timeout
}

// giveUp ends the wait for a silent script.
func (s *Script) giveUp() error {
	switch {
	case s.isJoining():
		// Its streams then end, with nothing lost, unless they are held from outside its group.
		s.child.kill()
		s.joinDelay = forever
		return nil
	case s.exit != nil:
		return fmt.Errorf("timed out after %v (%s): it has exited, but a process that it started holds its streams open", s.timeout, settings.TaskTimeoutKey)
	}
	return fmt.Errorf("timed out after %v (%s), in which it has neither read its input nor written a line", s.timeout, settings.TaskTimeoutKey)
}

// lastWordsPatience bounds the wait for a standard error that a process outside the group holds open.
const lastWordsPatience = time.Second

// stop leaves nothing running, and takes what a script that has failed had yet to say.
func (s *Script) stop() {
	s.child.kill()
	deadline := time.After(lastWordsPatience)
	for stderr := s.child.stderr; stderr.chunks != nil; {
		select {
		case chunk, isOpen := <-stderr.chunks:
			_ = stderr.serve(chunk, isOpen, s.log) // The attempt has failed already.
		case <-deadline:
			stderr.chunks = nil
		}
	}
	s.child.close()
	recycle(s.filling)
	recycle(s.spare)
}
