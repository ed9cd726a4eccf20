// Userjob is built in a module of its own. It lists each shop's sales, largest
// first, with the shops from A to M in one file and the others in a second.
package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

type sale struct {
	shop   string
	amount int64
}

func (*sale) JavaClass() string { return "com.example.Sale" }

func (s *sale) Write(out *writable.DataOutput) {
	out.WriteUTF(s.shop)
	out.WriteVLong(s.amount)
}

func (s *sale) ReadFields(in *writable.DataInput) {
	s.shop = in.ReadUTF()
	s.amount = in.ReadVLong()
}

func (s *sale) CompareTo(other sale) int {
	return cmp.Or(cmp.Compare(s.shop, other.shop), cmp.Compare(other.amount, s.amount))
}

func (s *sale) String() string { return fmt.Sprint(s.shop, " ", s.amount) }

func parse(ctx *mapreduce.Context[sale, writable.Null], shop, amount writable.Text) error {
	if shop.String() == "wait" {
		fmt.Println("waiting")
		<-ctx.Done()
	}
	n, err := strconv.ParseInt(amount.String(), 10, 64)
	if err != nil {
		return mapreduce.Permanent(err)
	}
	return ctx.Write(sale{shop.String(), n}, writable.Null{})
}

func byHalf(s sale, _ writable.Null, _ int) int {
	if s.shop < "N" {
		return 0
	}
	return 1
}

var sales = mapreduce.Define("sales", func(job *mapreduce.Spec[sale, writable.Null]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetMapperClass(mapreduce.MapperFunc(parse))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(byHalf))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

func main() { os.Exit(tool.ForJob(sales).Main(os.Args[1:])) }
