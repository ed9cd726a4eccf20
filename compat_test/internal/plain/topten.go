package plain

import (
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// topTen finds the ten videos with the most views. The shuffle sorts them all in
// descending order, and the one reducer writes the first ten that it gets.
var topTen = mapreduce.Define("topten", func(job *mapreduce.Spec[long, text]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parseVideo))
	job.SetSortComparatorClass(mapreduce.ComparatorFunc(descending))
	job.SetReducerClass(mapreduce.ReducerOf(func() *firstTen { return new(firstTen) }))
	job.SetDefaultNumReduceTasks(1)
	return nil
})

func parseVideo(ctx *mapreduce.Context[long, text], _ long, value text) error {
	fields := java.Split(java.ToString(value), tab, 0)
	views, err := java.ParseLong(fields[4])
	if err != nil {
		return err
	}
	return ctx.Write(long(views), text(fields[0]))
}

func descending(a, b long) int { return -a.CompareTo(b) }

type firstTen struct{ written int }

func (r *firstTen) Reduce(ctx *mapreduce.Context[text, long], views *long, values mapreduce.Values[text]) error {
	if r.written >= 10 {
		return nil
	}
	var videos []string
	for value := range values.All() {
		videos = append(videos, java.ToString(value))
	}
	slices.SortFunc(videos, java.CompareTo)
	for _, video := range videos {
		if r.written < 10 {
			if err := ctx.Write(text(video), *views); err != nil {
				return err
			}
			r.written++
		}
	}
	return nil
}
