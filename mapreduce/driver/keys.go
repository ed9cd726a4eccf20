package driver

import (
	"github.com/howdah-mr/howdah/internal/settings"
)

// Hadoop's Java packages.
const (
	newLibrary = "org.apache.hadoop.mapreduce.lib."
	oldPackage = "org.apache.hadoop.mapred."
	oldLibrary = oldPackage + "lib."
	ioPackage  = "org.apache.hadoop.io."
)

// The settings that both APIs have.
const (
	jobNameKey        = "mapreduce.job.name"
	outputKeyKey      = "mapreduce.job.output.key.class"
	outputValueKey    = "mapreduce.job.output.value.class"
	mapOutputKeyKey   = "mapreduce.map.output.key.class"
	mapOutputValueKey = "mapreduce.map.output.value.class"
	lazyFormatKey     = "mapreduce.output.lazyoutputformat.outputformat"
	compressKey       = "mapreduce.output.fileoutputformat.compress"
	newMapperAPIKey   = "mapred.mapper.new-api"
	newReducerAPIKey  = "mapred.reducer.new-api"
)

// An api has what differs between Hadoop's two: the settings that name classes, and the library's classes.
type api struct {
	isOld bool

	mapperKey, reducerKey, combinerKey, partitionerKey, inputFormatKey, outputFormatKey string

	identityMapper, identityReducer, textInput, textOutput, lazyOutput string
	delegatingMapper, delegatingInput, chainMapper, chainReducer       string

	// outputsKey lists the named outputs, whose own settings start with outputPrefix.
	outputsKey, outputPrefix, outputCountersKey, outputCountersGroup string
}

var (
	newAPI = &api{
		mapperKey: "mapreduce.job.map.class", reducerKey: "mapreduce.job.reduce.class",
		combinerKey: settings.CombinerKey, partitionerKey: settings.PartitionerKey,
		inputFormatKey: settings.InputFormatKey, outputFormatKey: settings.OutputFormatKey,

		identityMapper: "org.apache.hadoop.mapreduce.Mapper", identityReducer: "org.apache.hadoop.mapreduce.Reducer",
		textInput: newLibrary + "input.TextInputFormat", textOutput: newLibrary + "output.TextOutputFormat",
		lazyOutput:       newLibrary + "output.LazyOutputFormat",
		delegatingMapper: newLibrary + "input.DelegatingMapper", delegatingInput: newLibrary + "input.DelegatingInputFormat",
		chainMapper: newLibrary + "chain.ChainMapper", chainReducer: newLibrary + "chain.ChainReducer",

		outputsKey: "mapreduce.multipleoutputs", outputPrefix: "mapreduce.multipleoutputs.namedOutput.",
		outputCountersKey: "mapreduce.multipleoutputs.counters", outputCountersGroup: newLibrary + "output.MultipleOutputs",
	}
	oldAPI = &api{
		isOld:     true,
		mapperKey: "mapred.mapper.class", reducerKey: "mapred.reducer.class",
		combinerKey: settings.OldCombinerKey, partitionerKey: settings.OldPartitionerKey,
		inputFormatKey: settings.OldInputFormatKey, outputFormatKey: settings.OldOutputFormatKey,

		identityMapper: oldLibrary + "IdentityMapper", identityReducer: oldLibrary + "IdentityReducer",
		textInput: oldPackage + "TextInputFormat", textOutput: oldPackage + "TextOutputFormat",
		lazyOutput:       oldLibrary + "LazyOutputFormat",
		delegatingMapper: oldLibrary + "DelegatingMapper", delegatingInput: oldLibrary + "DelegatingInputFormat",
		chainMapper: oldLibrary + "ChainMapper", chainReducer: oldLibrary + "ChainReducer",

		outputsKey: "mo.namedOutputs", outputPrefix: "mo.namedOutput.",
		outputCountersKey: "mo.counters", outputCountersGroup: oldLibrary + "MultipleOutputs",
	}
)
