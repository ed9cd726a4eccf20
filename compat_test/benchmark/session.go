//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

// A session holds what the cases share.
type session struct {
	inputs, work string // directories
	sides        []side // Howdah is the first.
	site         *site
}

// A side is a contender that is ready to run.
type side struct {
	contender
	program
}

// newSession finds every contender that a case needs, or names all that are missing.
func newSession(ctx context.Context, chosen []benchmark, rivals []contender) (*session, error) {
	// No job is to find the user's own cluster.
	if err := os.Unsetenv("HADOOP_CONF_DIR"); err != nil {
		return nil, err
	}
	inputs, err := filepath.Abs(*inputDir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(inputs, 0o755); err != nil {
		return nil, err
	}
	s := &session{inputs: inputs, site: localSite()}
	if s.work, err = os.MkdirTemp(inputs, "run"); err != nil {
		return nil, err
	}
	var missing []error
	for _, c := range append([]contender{howdah}, rivals...) {
		if !slices.ContainsFunc(chosen, c.runs) {
			continue
		}
		found, err := c.find(ctx, s.work)
		if err != nil {
			missing = append(missing, fmt.Errorf("cannot run %s, which needs %s: %w", c.name, c.needs, err))
			continue
		}
		log.Println(c.name, found.version)
		s.sides = append(s.sides, side{c, found})
	}
	if len(missing) > 0 {
		return nil, errors.Join(append(missing, errors.New("-peers can leave a peer out"), s.close())...)
	}
	return s, nil
}

func (s *session) close() error { return errors.Join(s.site.close(), os.RemoveAll(s.work)) }

// measure takes the sides in turn, so that a change in the machine's load hits all.
func (s *session) measure(ctx context.Context, b benchmark) (result, error) {
	b.input = b.input.shrunk(*shrink)
	in, err := s.prepare(ctx, b)
	if err != nil {
		return result{}, err
	}
	sides := slices.DeleteFunc(slices.Clone(s.sides), func(side side) bool { return !side.runs(b) })
	costs := make([][]cost, len(sides))
	var first digest
	for round := range *runs {
		for i, side := range sides {
			spent, got, err := s.runOnce(ctx, side, b, in)
			if err != nil {
				return result{}, fmt.Errorf("%s: %w", side.name, err)
			}
			log.Printf("%s, run %d, %s: %v", b.name, round+1, side.name, spent)
			if round == 0 && i == 0 {
				first = got
			}
			if err := got.agrees(first, b.order, side.sameParts); err != nil {
				return result{}, fmt.Errorf("the output of %s, against Howdah's first: %w", side.name, err)
			}
			costs[i] = append(costs[i], spent)
		}
	}
	measured := result{Name: b.name, Title: b.title + ", " + b.input.label, Runs: *runs}
	for i, side := range sides {
		measured.Sides = append(measured.Sides, figures{side.name, side.version, median(costs[i])})
	}
	return measured, nil
}

// prepare moves to the benchmark's place, and returns the path of its input there.
func (s *session) prepare(ctx context.Context, b benchmark) (string, error) {
	path, err := b.input.obtain(ctx, s.inputs, s.work)
	if err != nil {
		return "", err
	}
	if s.site.place != b.place {
		if err := s.site.close(); err != nil {
			return "", err
		}
		s.site = localSite()
		started, err := startSite(ctx, b.place)
		if err != nil {
			return "", err
		}
		s.site = started
	}
	return s.site.load(ctx, path)
}

// runOnce times a job from the start of its process to the end, and then reads and removes its output.
func (s *session) runOnce(ctx context.Context, side side, b benchmark, in string) (spent cost, got digest, err error) {
	scratch, err := os.MkdirTemp(s.work, side.id())
	if err != nil {
		return spent, got, err
	}
	j := job{benchmark: b, in: in, out: s.site.outputPath(scratch), scratch: scratch, confDir: s.site.confDir()}
	defer func() { err = errors.Join(err, s.site.remove(ctx, j.out), os.RemoveAll(scratch)) }()

	cmd, err := side.command(ctx, j)
	if err != nil {
		return spent, got, err
	}
	cmd.Dir = scratch
	if spent.Usage, err = measure.Run(cmd); err != nil {
		return spent, got, err
	}
	if b.place == onYARN {
		spent.CPU, spent.ResidentMiB = 0, 0 // They are only the client's.
		if spent.GiBSeconds, err = s.site.lastApplicationGiBSeconds(ctx); err != nil {
			return spent, got, err
		}
	}
	got, err = digestOf(ctx, s.site.conf, j.out, b.output)
	return spent, got, err
}
