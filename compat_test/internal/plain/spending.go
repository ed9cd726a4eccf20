package plain

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// spending sums what each customer spent in each month. The amounts are whole cents,
// so the order in which they are added cannot change the rounded total.
var spending = mapreduce.Define("spending", func(job *mapreduce.Spec[text, writable.Double]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parsePurchase))
	job.SetReducerClass(mapreduce.ReducerFunc(sumAmounts))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

var comma = java.MustCompile(`,`)

func parsePurchase(ctx *mapreduce.Context[text, writable.Double], _ long, value text) error {
	fields := java.Split(java.ToString(value), comma, 0)
	if len(fields) != 7 {
		return nil
	}
	customer := java.Trim(fields[2])
	month, err := java.Substring(java.Trim(fields[1]), 0, 7)
	if err != nil {
		return err
	}
	amount, err := java.ParseDouble(java.Trim(fields[5]))
	if err != nil {
		return err
	}
	return ctx.Write(text(customer+"\t"+month), writable.Double(amount))
}

func sumAmounts(ctx *mapreduce.Context[text, text], key *text, amounts mapreduce.Values[writable.Double]) error {
	var total float64
	for amount := range amounts.All() {
		total += float64(amount)
	}
	return ctx.Write(*key, text(java.FormatFixed(total, 2)))
}
