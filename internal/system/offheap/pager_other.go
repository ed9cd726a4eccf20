//go:build !linux

package offheap

import "time"

func preferSmallPages([]byte) {}

func populate([]byte) time.Duration { return 0 }
