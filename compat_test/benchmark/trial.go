//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

// A trial is the measuring of one case.
type trial struct {
	*session
	benchmark
	in string // the path of the input

	first        *digest // of Howdah's first output, with which all others must agree
	readByHadoop bool
}

func (s *session) measure(ctx context.Context, b benchmark) (result, error) {
	b.input = b.input.shrunk(*shrink)
	in, err := s.prepare(ctx, b)
	if err != nil {
		return result{}, err
	}
	t := &trial{session: s, benchmark: b, in: in}
	all, err := t.timeSides(ctx)
	if err != nil {
		return result{}, err
	}
	measured := result{Name: b.name, Title: b.title + ", " + b.input.label, Group: b.group, ReadByHadoop: t.readByHadoop}
	for _, side := range all {
		if side.Name == stockKey.name {
			measured.StockKey = &side
		} else {
			measured.Sides = append(measured.Sides, side)
		}
	}
	if *serial && b.place == onDisk && b.input.size > 0 {
		measured.Scaling, err = t.measureScaling(ctx)
	}
	return measured, err
}

// timeSides takes the sides in turn, so that a change in the machine's load hits all.
func (t *trial) timeSides(ctx context.Context) ([]figures, error) {
	sides := slices.DeleteFunc(slices.Clone(t.sides), func(side side) bool { return !side.runs(t.benchmark) })
	costs := make([][]cost, len(sides))
	for round := range *runs {
		for i, side := range sides {
			if side.slow && *peerRuns > 0 && round >= *peerRuns {
				continue
			}
			spent, err := t.timeOnce(ctx, side)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", side.name, err)
			}
			log.Printf("%s, run %d, %s: %v", t.name, round+1, side.name, spent)
			costs[i] = append(costs[i], spent)
		}
	}
	var all []figures
	for i, side := range sides {
		all = append(all, figures{side.name, side.version, len(costs[i]), median(costs[i])})
	}
	return all, nil
}

// timeOnce times a job from the start of its process to the end, and then checks its output.
func (t *trial) timeOnce(ctx context.Context, side side) (spent cost, err error) {
	err = t.withJob(ctx, side, t.benchmark, t.in, func(cmd *exec.Cmd, j job) (err error) {
		run := func() (err error) {
			spent.Usage, err = measure.Run(cmd)
			return err
		}
		if t.place == onS3 {
			spent.Traffic, err = t.site.bucket.watch(run)
		} else {
			err = run()
		}
		if err != nil {
			return err
		}
		if t.place == onYARN {
			spent.CPU, spent.ResidentMiB = 0, 0 // They are only the client's.
			if spent.GiBSeconds, err = t.site.lastApplicationGiBSeconds(ctx); err != nil {
				return err
			}
		}
		isFirst := t.first == nil
		if err := t.checkOutput(ctx, j, side.sameParts); err != nil {
			return err
		}
		if isFirst && t.group == compressed {
			return t.checkThatHadoopReads(ctx, j.out)
		}
		return nil
	})
	return spent, err
}

// checkOutput compares a job's output with the first that it was given.
func (t *trial) checkOutput(ctx context.Context, j job, sameParts bool) error {
	got, err := digestOf(ctx, t.site.conf, j.out, j.output)
	if err != nil {
		return err
	}
	if t.first == nil {
		t.first = &got
	}
	if err := got.agrees(*t.first, j.order, sameParts); err != nil {
		return fmt.Errorf("its output, against Howdah's first: %w", err)
	}
	return nil
}

// checkThatHadoopReads has Hadoop, if it is among the peers, copy compressed lines to plain
// files. A job with no reducers does that, so Hadoop splits the file if its codec allows.
func (t *trial) checkThatHadoopReads(ctx context.Context, dir string) error {
	hadoop, ok := t.side(tunedHadoop)
	if !ok {
		return nil
	}
	copying := benchmark{job: "sort", input: t.input, output: lines, order: withinParts, reducers: 0}
	err := t.withJob(ctx, hadoop, copying, dir, func(cmd *exec.Cmd, j job) error {
		if _, err := output(cmd); err != nil {
			return err
		}
		return t.checkOutput(ctx, j, false)
	})
	if err != nil {
		return fmt.Errorf("reading its output with Hadoop: %w", err)
	}
	t.readByHadoop = true
	return nil
}

// withJob gives run the command of a job, and afterwards removes all that the job wrote.
func (s *session) withJob(ctx context.Context, side side, b benchmark, in string, run func(*exec.Cmd, job) error) (err error) {
	scratch, err := os.MkdirTemp(s.work, side.id())
	if err != nil {
		return err
	}
	j := job{benchmark: b, in: in, out: s.site.outputPath(scratch), scratch: scratch, confDir: s.site.confDir(), access: s.site.access()}
	defer func() { err = errors.Join(err, s.site.remove(ctx, j.out), os.RemoveAll(scratch)) }()

	cmd, err := side.command(ctx, j)
	if err != nil {
		return err
	}
	cmd.Dir = scratch
	return run(cmd, j)
}
