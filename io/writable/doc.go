// Package writable holds Hadoop's key and value types and their serialization,
// those of org.apache.hadoop.io. Bytes, hashes, order and text are Java's, so a
// key goes to the same reducer, sorts to the same place and prints the same.
//
// The types are plain Go values: write sum += v, Long(n) and Text("word") where
// Java has get, set and new.
//
// # Byte layouts
//
// Numbers are big-endian. Nothing marks a value's type or its end.
//
//	Go       Java             Bytes
//	Null     NullWritable     none
//	Boolean  BooleanWritable  01 or 00
//	Byte     ByteWritable     1, two's complement
//	Short    ShortWritable    2, two's complement
//	Int      IntWritable      4, two's complement
//	Long     LongWritable     8, two's complement
//	VInt     VIntWritable     1 to 5, see below
//	VLong    VLongWritable    1 to 9, see below
//	Float    FloatWritable    4, IEEE 754, with one NaN
//	Double   DoubleWritable   8, IEEE 754, with one NaN
//	Text     Text             the length as a VInt, then the bytes
//	Bytes    BytesWritable    the length as an Int, then the bytes
//
// A VInt or VLong from -112 to 127 is its own single byte. Any other is a marker
// and then one to eight bytes: markers 8f down to 88 precede a positive value,
// and 87 down to 80 the complement of a negative one. So 256 is 8e 01 00, and
// -257 is 86 01 00.
//
// Java code writes a String in one of three ways, and a port must use the same:
//
//	Java                       Go                  Bytes
//	out.writeUTF(s)            out.WriteUTF(s)     2-byte length, modified UTF-8
//	Text.writeString           out.WriteText(s)    VInt length, UTF-8
//	WritableUtils.writeString  out.WriteString(s)  4-byte length, UTF-8
//
// # Your own values
//
// A [Writable] writes its fields, reads them in the same order, and names its
// Java class. It checks no errors, as [DataOutput] and [DataInput] keep the first.
//
//	type Flow struct{ Up, Down int64 }
//
//	func (Flow) JavaClass() string { return "com.example.Flow" }
//
//	func (f Flow) Write(out *writable.DataOutput) {
//		out.WriteLong(f.Up)
//		out.WriteLong(f.Down)
//	}
//
//	func (f *Flow) ReadFields(in *writable.DataInput) {
//		f.Up = in.ReadLong()
//		f.Down = in.ReadLong()
//	}
//
// Java's toString is String. A type that is printed for every record should also
// have AppendText ([encoding.TextAppender]), which need not allocate.
//
// Values are reused: ReadFields overwrites the previous record, including the
// bytes of a Text or Bytes. Copy what must outlive it. A field of type Text is
// thus read without allocating, while one of type string is not.
//
// # Your own keys
//
// A key is a Writable that also has an order ([Comparable]) and a hash
// ([Hasher]). It sorts faster if it has a prefix as well ([SortPrefixer]).
//
//	type Reading struct{ Year, Degrees writable.Int }
//
//	func (r Reading) HashCode() int32 { return 31*r.Year.HashCode() + r.Degrees.HashCode() }
//
//	// By year, and within a year the hottest first.
//	func (r Reading) CompareTo(other Reading) int {
//		return cmp.Or(r.Year.CompareTo(other.Year), other.Degrees.CompareTo(r.Degrees))
//	}
//
//	func (r Reading) SortPrefix() uint64 {
//		return r.Year.SortPrefix() | ^r.Degrees.SortPrefix()>>32
//	}
//
// Give a key named fields. An embedded Int or Text would lend it a HashCode,
// SortPrefix and AppendText that know nothing of its other fields or its order.
package writable
