package shuffle

// AddSizes adds the size of each segment to that of its partition. It leaves out the
// segments that are listed in a file, so the sums only tell which partitions are the larger.
func (l SegmentList) AddSizes(partitions []int64) {
	for _, segment := range l.held {
		partitions[segment.Partition] += segment.StoredBytes()
	}
}
