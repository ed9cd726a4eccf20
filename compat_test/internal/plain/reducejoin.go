package plain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// reduceJoin gives each order the name and the city of its customer. Its input is
// a directory with a file of each, and a tag tells the reducer which a value came from.
var reduceJoin = mapreduce.Define("reducejoin", func(job *mapreduce.Spec[text, text]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() *tagger { return new(tagger) }))
	job.SetReducerClass(mapreduce.ReducerFunc(joinOrders))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

type tagger struct{ fileName string }

func (m *tagger) Setup(ctx *mapreduce.Context[text, text]) error {
	m.fileName = ctx.InputPath().Name()
	return nil
}

func (m *tagger) Map(ctx *mapreduce.Context[text, text], _ long, value text) error {
	fields := java.Split(java.ToString(value), comma, 0)
	if strings.HasPrefix(m.fileName, "customers") {
		return ctx.Write(text(fields[0]), text(fmt.Sprintf("customer\t%s\t%s", fields[1], fields[2])))
	}
	return ctx.Write(text(fields[1]), text(fmt.Sprintf("order\t%s\t%s\t%s", fields[0], fields[2], fields[4])))
}

func joinOrders(ctx *mapreduce.Context[text, text], key *text, values mapreduce.Values[text]) error {
	var customer string
	var orders []string
	for value := range values.All() {
		parts := java.Split(java.ToString(value), tab, 2)
		if parts[0] == "customer" {
			customer = parts[1]
		} else {
			orders = append(orders, parts[1])
		}
	}
	if customer == "" {
		return nil
	}
	slices.SortFunc(orders, java.CompareTo)
	for _, order := range orders {
		if err := ctx.Write(*key, text(customer+"\t"+order)); err != nil {
			return err
		}
	}
	return nil
}
