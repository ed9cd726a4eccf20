package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// byteStrings returns the rows of Text and BytesWritable.
func byteStrings() []class {
	return []class{
		{
			Java: ioPackage + "Text", Go: "*writable.Text", Kind: library.Pointer, Direct: true,
			Methods: slices.Concat(binaryComparable(), []method{
				giving(library.Direct, fresh("new()", "writable.Text{}")),
				giving(library.Direct, fresh("new(String)", "writable.Text($1)")),
				giving(library.Direct, fresh("new(Text)", "slices.Clone(${1:direct})")),
				giving(library.Direct, fresh("new(byte[])", "writable.Text(slices.Clone($1))")),
				changing("set(String)", "$this.Set($1)"),
				changing("set(Text)", "$this.SetBytes(${1:direct})"),
				changing("set(byte[])", "$this.SetBytes($1)"),
				ranged(changing("append(byte[],int,int)", "${this:direct} = append(${this:direct}, stream.Range($1, $2, $3)...)")),
				changing("clear()", "$this.SetBytes(nil)"),
				giving(library.Bytes, pure("toString()", "${this:direct}")),
				giving(library.Int, pure("getTextLength()", "java.Length(${this:direct})")),
				pure("charAt(int)", "hadoop.CharAt(${this:direct}, $1)"),
				pure("find(String)", "hadoop.Find(${this:direct}, $1, 0)"),
				pure("find(String,int)", "hadoop.Find(${this:direct}, $1, $2)"),
				pure("decode(byte[])", "java.ToString($1)"),
				ranged(pure("decode(byte[],int,int)", "java.ToString(stream.Range($1, $2, $3))")),
				readingFrom("readString(DataInput)", "$1.ReadText()"),
				readingFrom("skip(DataInput)", "$1.SkipBytes(int($1.ReadVInt()))"),
				giving(library.Int, writingTo("writeString(DataOutput,String)", "$1.WriteText($2)\nlen($2)", "$1.WriteText($2)")),
			}),
		},
		{
			Java: ioPackage + "BytesWritable", Go: "*writable.Bytes", Kind: library.Pointer, Direct: true,
			Methods: slices.Concat(binaryComparable(), []method{
				giving(library.Direct, fresh("new()", "writable.Bytes{}")),
				giving(library.Direct, wrapping("new(byte[])", "writable.Bytes($1)")),
				giving(library.Direct, ranged(wrapping("new(byte[],int)", "writable.Bytes(stream.Range($1, 0, $2))"))),
				changing("set(BytesWritable)", "$this.SetBytes(${1:direct})"),
				changing("setSize(int)", "hadoop.SetSize($this, $1)"),
				giving(library.Int, pure("getSize()", "len(${this:direct})")),
				padded("get()", "${this:direct}", "copyBytes()"),
				pure("toString()", "$this.String()"),
			}),
		},
	}
}

// binaryComparable returns the rows that Text and BytesWritable have in common.
func binaryComparable() []method {
	return append(resumable(),
		ranged(changing("set(byte[],int,int)", "$this.SetBytes(stream.Range($1, $2, $3))")),
		giving(library.Int, pure("getLength()", "len(${this:direct})")),
		padded("getBytes()", "${this:direct}", "copyBytes()"),
		fresh("copyBytes()", "append([]byte{}, ${this:direct}...)"),
		pure("hashCode()", "$this.HashCode()"),
		equality("bytes.Equal(${this:direct}, *${1:own})", "hadoop.EqualBytes($this, ${1:any})"),
		ranged(pure("compareTo(byte[],int,int)", "hadoop.CompareBytes(${this:direct}, stream.Range($1, $2, $3))")),
		method{Java: "compareTo(BinaryComparable)", Pure: true, Func: func(call library.Call) (method, error) {
			if other := call.Args()[0].Type(); !other.Is(ioPackage+"Text") && !other.Is(ioPackage+"BytesWritable") {
				return method{}, hole(call, ioPackage+"BinaryComparable", "Declare the argument as a Text or a BytesWritable.")
			}
			return method{Go: "hadoop.CompareBytes(${this:direct}, *${1:own})"}, nil
		}},
	)
}
