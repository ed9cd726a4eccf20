package shortcopy

import (
	"bytes"
	"testing"
)

// Both slices are cut from one array, so they overlap in every way, and a stray write shows.
func TestAppendIsTheBuiltInOne(t *testing.T) {
	var original [100]byte
	for i := range original {
		original[i] = byte(i)
	}
	for length := range 40 {
		for from := range 60 {
			for _, capacity := range []int{20, 30, 100} {
				gotArray, wantArray := original, original
				got := Append(gotArray[17:20:capacity], gotArray[from:from+length])
				want := append(wantArray[17:20:capacity], wantArray[from:from+length]...)
				if !bytes.Equal(got, want) || gotArray != wantArray {
					t.Fatalf("%d bytes from %d, with a capacity of %d: got %v, want %v", length, from, capacity, got, want)
				}
			}
		}
	}
}
