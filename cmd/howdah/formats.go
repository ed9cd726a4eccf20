package main

// A job links only the formats and file systems that it imports. The command has them all,
// so that its examples and subcommands take any dataset.
import (
	_ "github.com/howdah-mr/howdah/har"
	_ "github.com/howdah-mr/howdah/hdfs/erasure"
	_ "github.com/howdah-mr/howdah/io/compress/lzo"
	_ "github.com/howdah-mr/howdah/mapreduce/lzojob"
	_ "github.com/howdah-mr/howdah/s3"
)
