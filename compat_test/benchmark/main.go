//go:build linux

// Benchmark runs the plain ports and the examples on Howdah and on each peer in turn,
// checks that the outputs agree, and prints tables of medians in Markdown.
// docs/benchmark.md has the method.
//
//	go run ./compat_test/benchmark [options] [GROUP or CASE...]
//
// It needs Linux, a JDK, Maven, GNU sort, and DuckDB's command on the PATH.
// Maven fetches Hadoop and Spark, and Go fetches the S3 server.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/compat_test/internal/javabench"
)

var (
	flags = flag.NewFlagSet("benchmark", flag.ExitOnError) // The default set has the tests' flags.

	runs         = flags.Int("runs", 3, "how often to run each side")
	peerRuns     = flags.Int("peer-runs", 0, "run Hadoop and Spark, which are slow, at most `N` times (default as -runs)")
	peerList     = flags.String("peers", strings.Join(ids(peers), ","), "whom to compare with")
	against      = flags.String("against", "", "also compare with another build of the howdah command, in this `file`")
	againstPlain = flags.String("against-plain", "", "also compare with another build of compat_test/plainjob, in this `file`")
	withPorted   = flags.Bool("translated", false, "also compare with the plain jobs as howdah port translates them")
	serial       = flags.Bool("serial", true, "also measure the serial share of each job on local files")
	shrink       = flags.Int64("shrink", 1, "divide the size of each input by `N`, for a trial")
	chartFile    = flags.String("chart", "", "draw the times in this SVG `file`")
	resultsFile  = flags.String("results", "", "keep the figures in this JSON `file`, and report its other cases too")
	inputDir     = flags.String("dir", filepath.Join(os.TempDir(), "howdah-benchmark"), "where to keep 8 GiB of input")
)

func main() {
	log.SetFlags(0)
	flags.Usage = func() {
		log.Printf("Usage: benchmark [options] [GROUP or CASE...]\nGroups: %v\nCases: %s", groups, strings.Join(ids(benchmarks), " "))
		flags.PrintDefaults()
	}
	_ = flags.Parse(os.Args[1:]) // It exits on an error.
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if *runs < 1 || *shrink < 1 || *peerRuns < 0 {
		return errors.New("-runs, -peer-runs and -shrink must be positive")
	}
	chosen, err := chooseCases(flags.Args())
	if err != nil {
		return err
	}
	rivals, err := chooseRivals()
	if err != nil {
		return err
	}
	known, err := loadReport(*resultsFile)
	if err != nil {
		return err
	}
	s, err := newSession(ctx, chosen, rivals)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()

	if library.chosenBy(flags.Args()) { // It goes first, while no cluster is running.
		err = known.measureLibrary(ctx)
	}
	err = errors.Join(err, known.measureJobs(ctx, s, chosen))
	if listings.chosenBy(flags.Args()) {
		err = errors.Join(err, known.measureListings(ctx, s, slices.Contains(ids(rivals), tunedHadoop.id())))
	}
	fmt.Print(known.markdown())
	return err
}

func chooseRivals() ([]contender, error) {
	rivals, err := choose(peers, strings.FieldsFunc(*peerList, func(r rune) bool { return r == ',' }))
	if *against != "" {
		rivals = append(rivals, otherExamples(*against))
	}
	if *againstPlain != "" {
		rivals = append(rivals, otherPlainPorts(*againstPlain))
	}
	if *withPorted {
		rivals = append(rivals, translated)
	}
	return rivals, err
}

// measureLibrary replaces the rows of the library.
func (r *report) measureLibrary(ctx context.Context) error {
	r.Library = nil
	return tryEach(ctx, javabench.Cases(), func(c javabench.Case) error {
		row, err := c.Measure(ctx)
		if err != nil {
			return err
		}
		log.Printf("%s: %s, and %s on the JVM", row.Name, nanoseconds(row.Go), nanoseconds(row.Java))
		r.Library = append(r.Library, row)
		return r.writeFiles()
	})
}

// measureJobs adds or replaces the results of the chosen cases.
func (r *report) measureJobs(ctx context.Context, s *session, chosen []benchmark) error {
	return tryEach(ctx, chosen, func(b benchmark) error {
		measured, err := s.measure(ctx, b)
		if err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
		log.Printf("\n%s", wallTime.table([]result{measured}).markdown())
		r.Jobs = withResult(r.Jobs, measured)
		return r.writeFiles()
	})
}

// tryEach goes on after a case that fails, so that it does not cost the others their figures.
func tryEach[T any](ctx context.Context, cases []T, measure func(T) error) error {
	var failures []error
	for _, c := range cases {
		if ctx.Err() != nil {
			return errors.Join(append(failures, context.Cause(ctx))...)
		}
		if err := measure(c); err != nil {
			log.Printf("a case has failed: %v", err)
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// writeFiles writes those that the options ask for.
func (r *report) writeFiles() error {
	if *chartFile != "" {
		if err := os.WriteFile(*chartFile, []byte(chart(r.Jobs)), 0o644); err != nil {
			return err
		}
	}
	if *resultsFile != "" {
		return r.save(*resultsFile)
	}
	return nil
}

// A choice is what the command line can name.
type choice interface{ id() string }

func ids[T choice](all []T) []string {
	var names []string
	for _, c := range all {
		names = append(names, c.id())
	}
	return names
}

// choose returns those that are named, in their own order.
func choose[T choice](all []T, names []string) ([]T, error) {
	for _, name := range names {
		if !slices.Contains(ids(all), name) {
			return nil, fmt.Errorf("%q is none of %s", name, strings.Join(ids(all), ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(c T) bool { return !slices.Contains(names, c.id()) }), nil
}
