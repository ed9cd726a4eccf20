package writable

// Null is NullWritable, which stands in for an absent key or value and is
// written as no bytes. Null{} is Java's NullWritable.get().
type Null struct{}

// JavaClass returns "org.apache.hadoop.io.NullWritable".
func (Null) JavaClass() string { return "org.apache.hadoop.io.NullWritable" }

// Write is NullWritable.write.
func (Null) Write(*DataOutput) {}

// ReadFields is NullWritable.readFields.
func (*Null) ReadFields(*DataInput) {}

// HashCode is NullWritable.hashCode: 0.
func (Null) HashCode() int32 { return 0 }

// CompareTo is NullWritable.compareTo: always a tie.
func (Null) CompareTo(Null) int { return 0 }

// SortPrefix implements [SortPrefixer].
func (Null) SortPrefix() uint64 { return 0 }

// String is NullWritable.toString: "(null)".
func (Null) String() string { return "(null)" }

// AppendText appends what String returns. It never fails.
func (Null) AppendText(dst []byte) ([]byte, error) { return append(dst, Null{}.String()...), nil }
