// Package seqfile reads and writes Hadoop's SequenceFiles, those of
// org.apache.hadoop.io.SequenceFile. It reads versions 4 to 6 and writes 6.
//
// There are three levels:
//
//   - [Read] gives the records of a file, a directory or a glob in one call.
//   - [Open] and [Create] give a typed [Reader] and [Writer] of one file.
//   - [OpenRaw] and [CreateRaw] deal in serialized bytes, of any Java class.
//
// Functions that take a path reach it through [filesystem.Get]. They accept a nil
// configuration, which stands for that of [conf.Load]. For hdfs:// paths, import
// the package hdfs as well.
//
// A reader or writer serves one goroutine at a time. Readers reuse their memory:
// a key or value is valid until the reader next moves. Copy what must outlive that.
//
// # Layout
//
// An int is four bytes, big-endian, a vint is a [writable.VInt], and a text is a
// vint length and as many bytes.
//
//	header  'S' 'E' 'Q' version
//	        text key class, text value class
//	        byte compressed?, byte in blocks?
//	        text codec class                    if compressed, from version 5
//	        int count, count × (text, text)     the metadata, from version 6
//	        16 random bytes                     the marker
//
//	sync    int -1, the marker
//
// Records follow, with a sync between two of them about every 100 KiB. Under
// [RecordCompression] each value is a compressed stream of its own.
//
//	record  int length of key and value, int length of key, key, value
//
// Under [BlockCompression], blocks follow instead. Each of a block's four buffers
// is a vint size and a compressed stream.
//
//	block   sync, vint number of records,
//	        key lengths as vints, keys, value lengths as vints, values
//
// # Bad input
//
// What goes wrong in reading is an [*Error], with the path and the offset. A length
// is checked against the size of the file before it is allocated, and a record or
// block may hold at most 1 GiB. The format has no checksum and no end mark, so a
// file that was cut between two records looks whole, and only the file system or
// the codec can notice a changed byte within a key or value.
package seqfile
