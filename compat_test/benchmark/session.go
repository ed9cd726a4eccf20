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
	for _, c := range append([]contender{howdah, stockKey}, rivals...) {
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

// side returns the side of a contender, if the session has it.
func (s *session) side(c contender) (side, bool) {
	i := slices.IndexFunc(s.sides, func(side side) bool { return side.name == c.name })
	if i < 0 {
		return side{}, false
	}
	return s.sides[i], true
}

// prepare moves to the benchmark's place, and returns the path of its input there.
func (s *session) prepare(ctx context.Context, b benchmark) (string, error) {
	path, err := b.input.obtain(ctx, s.inputs, s.work)
	if err != nil {
		return "", err
	}
	if err := s.moveTo(ctx, b.place); err != nil {
		return "", err
	}
	return s.site.load(ctx, path)
}

func (s *session) moveTo(ctx context.Context, p place) error {
	if s.site.place == p {
		return nil
	}
	if err := s.site.close(); err != nil {
		return err
	}
	s.site = localSite()
	started, err := startSite(ctx, p, s.work)
	if err != nil {
		return err
	}
	s.site = started
	return nil
}
