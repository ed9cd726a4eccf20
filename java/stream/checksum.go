package stream

import "hash/crc32"

// A CRC32 is the checksum of the bytes so far. The zero value is that of no bytes.
//
// Java: java.util.zip.CRC32, and Hadoop's PureJavaCrc32.
type CRC32 uint32

// Update is update.
func (c *CRC32) Update(b []byte) { *c = CRC32(crc32.Update(uint32(*c), crc32.IEEETable, b)) }
