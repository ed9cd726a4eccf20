package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// partitioners returns the rows of partitioners and samplers.
func partitioners() []class {
	const (
		getPartition = "getPartition(Object,Object,int)"
		totalPathKey = `"mapreduce.totalorderpartitioner.path"`
	)
	partitioner := class{
		Java: newAPI + "Partitioner", Go: "mapreduce.Partitioner[$T1, $T2]", Kind: library.Interface, Extensible: true,
		Methods: []method{
			ignored("super()"),
			{Java: getPartition, Go: "$this.GetPartition($1, ${2:nullable}, ${3:int})", Result: library.Int, Panics: "RuntimeException"},
		},
		Overrides: []override{{
			Java: getPartition, Name: "GetPartition", Params: []param{{Java: 1}, {Java: 2}, {Java: 3, Form: intForm}}, Result: library.Int,
		}},
	}
	hash := class{
		Java: newLibrary + "partition.HashPartitioner", Go: "*driver.HashPartitioner[$T1, $T2]", Kind: library.Pointer,
		Extensible: true, Embed: "driver.HashPartitioner[$T1, $T2]",
		Methods: []method{
			{Java: "new()", Go: "new(driver.HashPartitioner[$T1, $T2])", Pure: true, Fresh: true},
			ignored("super()"), ignored("super.configure(JobConf)"),
			{Java: "super." + getPartition, Go: "$this.GetPartition($1, ${2:nullable}, ${3:int})", Result: library.Int, Calls: arg1, Panics: "RuntimeException"},
		},
	}
	totalOrder := func(java, parameter, c string) class {
		return class{Java: java, Methods: []method{
			configuring("setPartitionFile("+parameter+",Path)", "partition.SetPartitionFile("+c+", $2.String())"),
			reading("getPartitionFile("+parameter+")", "lang.Must($1.Get("+totalPathKey+`, "_partition.lst"))`, library.Plain),
		}}
	}
	return slices.Concat(
		also(partitioner, oldAPI+"Partitioner"),
		also(hash, oldLibrary+"HashPartitioner"),
		named(oldLibrary, "KeyFieldBasedPartitioner", "KeyFieldBasedComparator", "BinaryPartitioner"),
		[]class{
			totalOrder(newLibrary+"partition.TotalOrderPartitioner", "Configuration", "$1"),
			totalOrder(oldLibrary+"TotalOrderPartitioner", "JobConf", "$1.Configuration"),
			{Java: newLibrary + "partition.KeyFieldBasedPartitioner"},
			{Java: newLibrary + "partition.KeyFieldBasedComparator", Methods: []method{
				configuring("setKeyFieldComparatorOptions(Job,String)", "partition.SetKeyFieldComparatorOptions($1.Configuration(), $2)"),
			}},
			{Java: newLibrary + "partition.BinaryPartitioner", Methods: []method{
				configuring("setOffsets(Configuration,int,int)", "partition.SetOffsets($1, ${2:int}, ${3:int})"),
				configuring("setLeftOffset(Configuration,int)", `$1.SetInt("mapreduce.partition.binarypartitioner.left.offset", ${2:int})`),
				configuring("setRightOffset(Configuration,int)", `$1.SetInt("mapreduce.partition.binarypartitioner.right.offset", ${2:int})`),
			}},
		},
		samplers(newLibrary+"partition.InputSampler", "Job", "$1"),
		samplers(oldLibrary+"InputSampler", "JobConf", "$1.Job()"),
	)
}

// samplers returns the rows of one API's InputSampler. job is the template of its first argument as a *driver.Job.
func samplers(java, parameter, job string) []class {
	sampler := func(name string, constructors ...string) class {
		row := class{Java: java + "$" + name, Go: "partition.Sampler", Kind: library.Interface}
		for pair := range slices.Chunk(constructors, 2) {
			row.Methods = append(row.Methods, method{
				Java: "new(" + pair[0] + ")", Go: "partition.Sampler(partition." + name + "{" + pair[1] + "})", Pure: true, Fresh: true,
			})
		}
		return row
	}
	const random = "Freq: $1, NumSamples: ${2:int}, Seed: rand.Int63()"
	return []class{
		{Java: java, Methods: []method{{
			Java: "writePartitionFile(" + parameter + ",Sampler)", Go: job + ".WritePartitionFile($ctx, $2)", Throws: submitFailure, Changes: outside,
		}}},
		sampler("Sampler"),
		sampler("SplitSampler", "int", "NumSamples: ${1:int}", "int,int", "NumSamples: ${1:int}, MaxSplitsSampled: ${2:int}"),
		sampler("IntervalSampler", "double", "Freq: $1", "double,int", "Freq: $1, MaxSplitsSampled: ${2:int}"),
		sampler("RandomSampler", "double,int", random, "double,int,int", random+", MaxSplitsSampled: ${3:int}"),
	}
}
