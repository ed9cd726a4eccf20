//go:build unix

package offheap

import (
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Alloc returns size zeroed bytes, aligned for any type.
func Alloc(size int) ([]byte, error) {
	buf, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE|noReserve)
	if err != nil {
		return nil, fmt.Errorf("reserve %d MiB of memory: %w", size>>20, err)
	}
	preferHugePages(buf)
	return buf, nil
}

// Free releases what Alloc returned. No part of it may be used afterwards.
func Free(buf []byte) error {
	Release(buf) // Several threads can do this at once, but only one can unmap.
	return unix.Munmap(buf)
}

// Release gives the system back the whole pages within a part of a buffer. The part may
// be used again, but what it held is lost.
func Release(part []byte) {
	page := uintptr(os.Getpagesize())
	toNextPage := int(-uintptr(unsafe.Pointer(unsafe.SliceData(part))) % page)
	if pages := (len(part) - toNextPage) / int(page); pages > 0 {
		_ = unix.Madvise(part[toNextPage:][:pages*int(page)], unix.MADV_DONTNEED) // At worst the pages stay.
	}
}
