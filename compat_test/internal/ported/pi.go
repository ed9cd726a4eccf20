package ported

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

type long = writable.Long

// Pi estimates π from the share of points in a square that fall within its circle.
var Pi = tool.Tool{Name: "pi", Args: "MAPS SAMPLES", Run: runPi}

// QuasiMonteCarlo reads ranges of the Halton sequence, as a start and a length. It
// leaves the numbers of points inside and outside the circle in the side file.
var QuasiMonteCarlo = mapreduce.Define("QuasiMonteCarlo", func(job *mapreduce.Spec[writable.Boolean, long]) error {
	job.SetInputFormatClass(input.SequenceFile{})
	job.SetMapperClass(mapreduce.MapperFunc(throwPoints))
	job.SetReducerClass(mapreduce.ReducerOf(func() tally { return tally{} }))
	job.SetOutputFormatClass(output.SequenceFile{})
	job.SetNumReduceTasks(1)
	return nil
})

const sideFile = "reduce-out"

// mirror counts in some base, and keeps the number's digits mirrored behind the
// point. It adjusts that fraction at each step, so that it rounds as Apache's does.
type mirror struct {
	base, count int64
	fraction    float64
}

func newMirror(base, count int64) mirror {
	m, weight := mirror{base: base, count: count}, 1.0
	for ; count > 0; count /= base {
		weight /= float64(base)
		m.fraction += float64(float64(count%base) * weight)
	}
	return m
}

func (m *mirror) next() float64 {
	m.count++
	for rest, carry := m.count, 1.0; ; rest /= m.base {
		weight := carry / float64(m.base)
		m.fraction += weight
		if rest%m.base != 0 {
			return m.fraction
		}
		m.fraction -= carry
		carry = weight
	}
}

func throwPoints(ctx *mapreduce.Context[writable.Boolean, long], start, points long) error {
	xs, ys := newMirror(2, int64(start)), newMirror(3, int64(start))
	var inside long
	for i := range points {
		if x, y := xs.next()-0.5, ys.next()-0.5; float64(x*x)+float64(y*y) <= 0.25 {
			inside++
		}
		if i%(1<<20) == 0 {
			ctx.Progress()
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return errors.Join(ctx.Write(true, inside), ctx.Write(false, points-inside))
}

// tally is the number of points for each answer to whether they are inside.
type tally map[writable.Boolean]long

func (t tally) Reduce(_ *mapreduce.Context[writable.Boolean, long], inside *writable.Boolean, counts mapreduce.Values[long]) error {
	for count := range counts.All() {
		t[*inside] += count
	}
	return nil
}

func (t tally) Cleanup(ctx *mapreduce.Context[writable.Boolean, long]) error {
	dir, err := ctx.WorkOutputPath()
	if err != nil {
		return err
	}
	return writePair(ctx, ctx.Configuration(), dir.Join(sideFile), t[true], t[false])
}

func runPi(ctx context.Context, c *conf.Configuration, args []string) (err error) {
	if len(args) != 2 {
		return tool.ErrUsage
	}
	maps, err := java.ParseInt(args[0])
	if err != nil {
		return err
	}
	samples, err := java.ParseLong(args[1])
	if err != nil {
		return err
	}
	if maps < 1 || samples < 1 {
		return fmt.Errorf("%w: both numbers must be positive", tool.ErrUsage)
	}
	fmt.Printf("Number of Maps  = %d\nSamples per Map = %d\n", maps, samples)

	fsys, scratch, err := locate(ctx, c, "QuasiMonteCarlo_"+rand.Text())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, fsys.RemoveAll(context.WithoutCancel(ctx), scratch)) }()
	inside, err := countInside(ctx, c, scratch, long(maps), long(samples))
	if err != nil {
		return err
	}
	estimate := big.NewRat(int64(inside), samples)
	estimate.Mul(estimate, big.NewRat(4, int64(maps)))
	fmt.Println("Estimated value of Pi is", estimate.FloatString(20))
	return nil
}

func countInside(ctx context.Context, c *conf.Configuration, scratch filesystem.Path, maps, samples long) (long, error) {
	in, out := scratch.Join("in"), scratch.Join("out")
	for i := range maps {
		if err := writePair(ctx, c, in.Join(fmt.Sprintf("part%d", i)), i*samples, samples); err != nil {
			return 0, err
		}
		fmt.Printf("Wrote input for Map #%d\n", i)
	}
	job, err := QuasiMonteCarlo.NewJob(c)
	if err != nil {
		return 0, err
	}
	job.AddInputPath(in.String())
	job.SetOutputPath(out.String())

	fmt.Println("Starting Job")
	start := time.Now()
	if err := job.WaitForCompletion(ctx, true); err != nil {
		return 0, err
	}
	fmt.Printf("Job Finished in %.3f seconds\n", time.Since(start).Seconds())

	totals, err := seqfile.Open[long, long](ctx, c, out.Join(sideFile))
	if err != nil {
		return 0, err
	}
	defer func() { _ = totals.Close() }()
	if !totals.Next() {
		return 0, errors.Join(fmt.Errorf("%s has no record", out.Join(sideFile)), totals.Err())
	}
	return totals.Key(), nil
}

func writePair(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value long) error {
	w, err := seqfile.Create[long, long](ctx, c, path, seqfile.Options{Compression: seqfile.NoCompression})
	if err != nil {
		return err
	}
	return errors.Join(w.Append(key, value), w.Close())
}

func locate(ctx context.Context, c *conf.Configuration, name string) (filesystem.FileSystem, filesystem.Path, error) {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return nil, path, err
	}
	return filesystem.Get(ctx, c, path)
}
