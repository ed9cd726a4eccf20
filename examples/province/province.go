// Package province sums the traffic of each phone, and writes one file for each
// province. It shows a partitioner and a Writable of one's own.
package province

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Job reads lines of "phone, up, down" and writes "phone, up, down, total", with
// tabs between the fields.
var Job = mapreduce.Define("province", func(job *mapreduce.Spec[writable.Text, Flow]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parse))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(byProvince))
	job.SetReducerClass(mapreduce.ReducerFunc(sum))
	job.SetDefaultNumReduceTasks(5)
	return nil
})

type context = mapreduce.Context[writable.Text, Flow]

func parse(ctx *context, _ writable.Long, line writable.Text) error {
	if len(bytes.Trim(line, " \t")) == 0 {
		return nil
	}
	if !utf8.Valid(line) {
		line = writable.Text(line.String()) // Java's toString replaces bad bytes.
	}
	phone, rest, _ := bytes.Cut(line, []byte{'\t'})
	upText, downText, _ := bytes.Cut(rest, []byte{'\t'})
	up, upErr := strconv.ParseInt(string(upText), 10, 64)
	down, downErr := strconv.ParseInt(string(downText), 10, 64)
	if len(phone) == 0 || upErr != nil || downErr != nil {
		return mapreduce.Permanent(fmt.Errorf("cannot parse %.80q: want a phone and two whole numbers, with tabs between", []byte(line)))
	}
	return ctx.Write(phone, Flow{Up: up, Down: down})
}

// byProvince ignores the number of reducers, as the job in the tutorials does: it
// fails with two, three or four.
func byProvince(phone writable.Text, _ Flow, _ int) int {
	switch string(phone[:min(3, len(phone))]) {
	case "135":
		return 0
	case "181":
		return 1
	case "177":
		return 2
	case "170":
		return 3
	default:
		return 4
	}
}

func sum(ctx *context, phone *writable.Text, flows mapreduce.Values[Flow]) error {
	var total Flow
	for flow := range flows.All() {
		total.Up += flow.Up
		total.Down += flow.Down
	}
	return ctx.Write(*phone, total)
}
