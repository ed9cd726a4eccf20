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
//	UTF8     UTF8             the length in 2 bytes, then the bytes
//	MD5Hash  MD5Hash          16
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
// A mapper that has no use for its key, as Java's Mapper<Object, …>, takes [Ignored].
//
// # Containers
//
//	Go         Java               Bytes
//	Array      ArrayWritable      the count as an Int, then the elements
//	TwoDArray  TwoDArrayWritable  the count of rows, that of each row, the elements
//	Generic    GenericWritable    the index of the value's class in 1 byte, the value
//	Map        MapWritable        a table of classes, the count, the entries
//	SortedMap  SortedMapWritable  the same
//	Object     ObjectWritable     the name of a class, then the value
//
// Java uses the first three through subclasses, whose names are what a file
// holds. In Go, embed the type and state that name:
//
//	type Tags struct{ writable.Array[writable.Text, *writable.Text] }
//
//	func (Tags) JavaClass() string { return "com.example.TagsWritable" }
//
// The other three name the classes of what they hold. To read types of your own
// from them, call [Register].
//
// Containers nest at most 100 deep. Memory is taken for the elements that are
// there, never for those that a count promises. Elements of no bytes, such as
// Null, can be read up to 1,048,576 to a value.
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
// ([Hasher]). It may have a prefix as well ([SortPrefixer]).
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
