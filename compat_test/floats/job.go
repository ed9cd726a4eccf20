package floats

import (
	"math"

	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

type cell struct{ writable.Generic[cell] }

func (cell) JavaClass() string          { return "DigitsJobProbe$Cell" }
func (cell) Types() []writable.Writable { return []writable.Writable{new(writable.Float)} }

type reading struct {
	Low  float32 `avro:"low"`
	High float64 `avro:"high"`
}

type (
	floatArray    = writable.Array[writable.Float, *writable.Float]
	digitsContext = mapreduce.Context[writable.Float, writable.Double]
)

var (
	mapsOutput    = mapreduce.NewNamedOutput[cell, writable.Map]("maps", output.Text{})
	recordsOutput = mapreduce.NewNamedOutput[avro.Key[reading], floatArray]("records", output.Text{})
)

// DigitsJob is the twin of the job in DigitsJobProbe, which prints floats in every way.
var DigitsJob = mapreduce.Define("digits", func(job *mapreduce.Spec[writable.Float, writable.Double]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parse))
	job.SetPartitionerClass(partition.KeyFieldBased[writable.Float, writable.Double]())
	job.SetReducerClass(mapreduce.ReducerFunc(report))
	job.SetNumReduceTasks(3)
	job.AddNamedOutput(mapsOutput)
	job.AddNamedOutput(recordsOutput)
	return nil
})

func parse(ctx *digitsContext, _ writable.Long, line writable.Text) error {
	number, err := java.ParseDouble(line)
	if err != nil {
		return err
	}
	return ctx.Write(writable.Float(number), writable.Double(number))
}

func report(ctx *digitsContext, key *writable.Float, values mapreduce.Values[writable.Double]) error {
	most := writable.Double(math.Inf(-1))
	for value := range values.All() {
		most = max(most, value)
	}
	if err := ctx.Write(*key, most); err != nil {
		return err
	}
	if err := mapsOutput.Write(ctx, cell{writable.Generic[cell]{Value: key}}, nest(*key, most)); err != nil {
		return err
	}
	return recordsOutput.Write(ctx, avro.NewKey(reading{float32(*key), float64(most)}), floatArray{*key, *key})
}

// nest puts two numbers in a map within a map, under a text that only looks like a float.
func nest(key writable.Float, value writable.Double) (outer writable.Map) {
	var inner writable.Map
	inner.Put(&key, &writable.Object{Value: float64(value)})
	outer.Put(new(writable.Text("5.049754E9")), &inner)
	return outer
}
