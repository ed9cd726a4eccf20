//go:build linux

// Package javabench times small operations, such as String.split, in Go and on a warmed JVM.
//
// Both sides get the same seeded inputs, and must give the same results. Each case has a JVM of its
// own, so that the JIT compiler specializes for that case alone, as it does in a task. The sides then
// take turns, and the best round of each counts. A round is timed by the CPU clock of the whole
// process, so it includes the garbage collector's threads and leaves out the waits of a busy machine.
//
// To add cases, return them from a function in a file of their own, and name that in [Cases]. Their
// Java twins are static methods of a class in compat_test/java, as JavaBench.java describes.
package javabench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/system/headroom"
)

const (
	// A case has so many inputs, or so many bytes of them. A branch predictor learns a few thousand
	// short ones by heart, which it cannot do with a job's records.
	maxInputs     = 1 << 17
	maxInputBytes = 2 << 20

	roundTime   = 40 * time.Millisecond
	timedRounds = 9

	// A side is warm once it has run for warmTime, and steadyRounds in a row have not been faster.
	warmTime     = 500 * time.Millisecond
	steadyRounds = 4
)

// Case is one operation, with its twin in Java and its inputs.
type Case struct {
	Name      string
	Java      string   // the class and the method of the twin, such as "LibraryOperations.split"
	Arguments []string // for the twin, such as an expression to compile

	Input func(*rand.Rand) string         // draws one input, which must be valid UTF-8
	Go    func(inputs []string) Operation // prepares the operation, and is not timed
}

// Operation handles the input at an index, and gives all its results to the sink.
type Operation func(index int, sink *Sink)

// Cases returns every case.
func Cases() []Case {
	return slices.Concat(
		libraryCases(),
		regexCases(),
	)
}

// Row is the outcome of one case.
type Row struct {
	Name     string
	Go, Java float64 // nanoseconds of CPU for one operation
}

// Ratio returns how many times as fast as the JVM Go is.
func (r Row) Ratio() float64 { return r.Java / r.Go }

// Run measures the cases, which takes about two seconds for each. Nothing else in the process should
// be at work meanwhile, since its time would count as Go's.
func Run(ctx context.Context, cases []Case) ([]Row, error) {
	var rows []Row
	for _, c := range cases {
		row, err := c.Measure(ctx)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Measure checks that Go and Java agree on the case, and times them.
func (c Case) Measure(ctx context.Context) (Row, error) {
	row, err := c.measure(ctx)
	if err != nil {
		return Row{}, fmt.Errorf("%s: %w", c.Name, err)
	}
	return row, nil
}

func (c Case) measure(ctx context.Context) (row Row, err error) {
	release := headroom.Keep(1, math.MaxInt) // The collector runs as often as in a job of one task.
	defer release()
	inputs := c.inputs()
	operation := pass{c.Go(inputs), len(inputs)}
	java, err := startJVM(ctx, c, inputs)
	if err != nil {
		return Row{}, err
	}
	defer func() { err = errors.Join(err, java.stop()) }()

	if sum := operation.checksum(); sum != java.checksum {
		return Row{}, fmt.Errorf("the results differ: their checksum is %d in Go and %d in Java", sum, java.checksum)
	}
	inGo := &side{run: operation.timePasses, inputs: len(inputs)}
	inJava := &side{run: java.timePasses, inputs: len(inputs)}
	if err := errors.Join(inGo.warmUp(0), inJava.warmUp(warmTime)); err != nil {
		return Row{}, err
	}
	for range timedRounds {
		if err := errors.Join(inGo.round(), inJava.round()); err != nil {
			return Row{}, err
		}
	}
	return Row{Name: c.Name, Go: slices.Min(inGo.costs), Java: slices.Min(inJava.costs)}, nil
}

func (c Case) inputs() []string {
	random := rand.New(rand.NewPCG(1, 0))
	var inputs []string
	for size := 0; len(inputs) < maxInputs && size < maxInputBytes; {
		first, second := c.Input(random), c.Input(random) // Some operations compare neighbours.
		inputs, size = append(inputs, first, second), size+len(first)+len(second)
	}
	// The JVM lays its inputs side by side, where Go has left garbage between them.
	all := strings.Join(inputs, "")
	for i, input := range inputs {
		inputs[i], all = all[:len(input)], all[len(input):]
	}
	return inputs
}

// pass is an operation on each of its inputs.
type pass struct {
	operation Operation
	inputs    int
}

func (p pass) run(sink *Sink) {
	for index := range p.inputs {
		p.operation(index, sink)
	}
}

func (p pass) checksum() int64 {
	sink := &Sink{checking: true}
	p.run(sink)
	return sink.sum
}

func (p pass) timePasses(passes int) (time.Duration, error) {
	return timeProcess(0, func() error {
		sink := new(Sink)
		for range passes {
			p.run(sink)
		}
		return nil
	})
}
