// Package stock has the ready-made mappers and reducers of
// org.apache.hadoop.mapreduce.lib.map and lib.reduce.
//
// Each function returns a class, for a [mapreduce.Spec] or a chain. Its type
// argument is the key that the class reads, which is [writable.Long] for lines
// of text. Leave out the pointer types that follow: they are inferred.
//
//	job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
//	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
package stock
