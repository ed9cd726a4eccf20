// Package mapfile reads and writes Hadoop's MapFiles, those of
// org.apache.hadoop.io.MapFile: sorted records that can be looked up by key.
//
// [Create] writes one, [Open] reads one, and [OpenParts] looks keys up across the
// parts that a job has written. To scan many, call [seqfile.Read]. As there, a nil
// configuration stands for that of [conf.Load].
//
// A reader or writer serves one goroutine at a time.
//
// # Layout
//
// A MapFile is a directory of two SequenceFiles.
//
//	data    the records, in the order of their keys, which may repeat
//	index   every 128th key, and the offset of its record in data as a Long
//
// If the data is in blocks, an offset is that of a block, and a block has at most
// one entry. The index is always in blocks, under DefaultCodec.
package mapfile
