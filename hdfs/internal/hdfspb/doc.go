// Package hdfspb holds the messages of HDFS, generated from hdfs.proto.
package hdfspb

//go:generate go run -C ../../../internal/protogen . hdfs/internal/hdfspb/hdfs.proto
