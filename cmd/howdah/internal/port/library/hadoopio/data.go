package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// data returns the rows of DataInput and DataOutput, and of the static methods that work on them and on their bytes.
func data() []class {
	return []class{
		{Java: "java.io.DataInput", Go: "*writable.DataInput", Kind: library.Pointer, Methods: []method{
			reading("readBoolean()", "$this.ReadBoolean()"),
			reading("readByte()", "$this.ReadSignedByte()"),
			reading("readUnsignedByte()", "int32($this.ReadUnsignedByte())"),
			reading("readShort()", "$this.ReadShort()"),
			reading("readUnsignedShort()", "int32($this.ReadUnsignedShort())"),
			reading("readChar()", "$this.ReadChar()"),
			reading("readInt()", "$this.ReadInt()"),
			reading("readLong()", "$this.ReadLong()"),
			reading("readFloat()", "$this.ReadFloat()"),
			reading("readDouble()", "$this.ReadDouble()"),
			reading("readUTF()", "$this.ReadUTF()"),
			reading("skipBytes(int)", "hadoop.SkipBytes($this, $1)"),
			ifCaught("hadoop.ReadBytes($this, $1)", filling(reading("readFully(byte[])", "$this.ReadFully($1)"))),
			ifCaught("hadoop.ReadBytes($this, stream.Range($1, $2, $3))",
				filling(ranged(reading("readFully(byte[],int,int)", "$this.ReadFully(stream.Range($1, $2, $3))")))),
		}},
		{Java: "java.io.DataOutput", Go: "*writable.DataOutput", Kind: library.Pointer, Methods: []method{
			writing("writeBoolean(boolean)", "$this.WriteBoolean($1)"),
			writing("write(int)", "$this.WriteSignedByte(int8($1))"),
			writing("writeByte(int)", "$this.WriteSignedByte(int8($1))"),
			writing("writeShort(int)", "$this.WriteShort(int16($1))"),
			writing("writeChar(int)", "$this.WriteChar(uint16($1))"),
			writing("writeInt(int)", "$this.WriteInt($1)"),
			writing("writeLong(long)", "$this.WriteLong($1)"),
			writing("writeFloat(float)", "$this.WriteFloat($1)"),
			writing("writeDouble(double)", "$this.WriteDouble($1)"),
			writing("writeUTF(String)", "$this.WriteUTF($1)"),
			writing("writeBytes(String)", "hadoop.WriteLowBytes($this, $1)"),
			writing("writeChars(String)", "hadoop.WriteChars($this, $1)"),
			writing("write(byte[])", "$this.WriteRaw($1)"),
			ranged(writing("write(byte[],int,int)", "$this.WriteRaw(stream.Range($1, $2, $3))")),
		}},
		{Java: ioPackage + "WritableUtils", Methods: []method{
			readingFrom("readVInt(DataInput)", "$1.ReadVInt()"),
			readingFrom("readVLong(DataInput)", "$1.ReadVLong()"),
			readingFrom("skipFully(DataInput,int)", "$1.SkipBytes(max(${2:int}, 0))"),
			giving(library.Nullable, readingFrom("readString(DataInput)", "lang.NullableOf($1.ReadStringOrNull())")),
			readingArray("readStringArray(DataInput)", "hadoop.ReadStrings($1)"),
			readingArray("readCompressedStringArray(DataInput)", "hadoop.ReadCompressedStrings($1)"),
			readingArray("readCompressedByteArray(DataInput)", "hadoop.ReadCompressed($1)"),
			giving(library.Nullable, readingFrom("readCompressedString(DataInput)", "hadoop.ReadCompressedString($1)")),
			choosing(method{Java: "readEnum(DataInput,Class)", Throws: readFailure + "," + badArgument, Changes: arg1}, readEnum),
			writingTo("writeVInt(DataOutput,int)", "$1.WriteVInt($2)", ""),
			writingTo("writeVLong(DataOutput,long)", "$1.WriteVLong($2)", ""),
			writingTo("writeStringArray(DataOutput,String[])", "hadoop.WriteStrings($1, $2)", ""),
			writingTo("writeEnum(DataOutput,Enum)", "$1.WriteText(${2:own}.Name())", ""),
			forNull(1, "hadoop.WriteString($1, ${2:nullable})", writingTo("writeString(DataOutput,String)", "$1.WriteString($2)", "")),
			unused(writingTo("writeCompressedByteArray(DataOutput,byte[])", "hadoop.WriteCompressed($1, ${2:nullable})", "")),
			unused(writingTo("writeCompressedString(DataOutput,String)", "hadoop.WriteCompressedString($1, ${2:nullable})", "")),
			pure("decodeVIntSize(byte)", "hadoop.DecodeVIntSize($1)"),
			pure("getVIntSize(long)", "hadoop.VIntSize($1)"),
			{Java: "clone(Writable,Configuration)", Go: "hadoop.Clone($1)", Panics: "RuntimeException", Fresh: true, Calls: arg1},
		}},
		{Java: ioPackage + "WritableComparator", Methods: []method{
			ranged(pure("compareBytes(byte[],int,int,byte[],int,int)", "hadoop.CompareBytes(stream.Range($1, $2, $3), stream.Range($4, $5, $6))")),
			ranged(pure("hashBytes(byte[],int)", "writable.Bytes(stream.Range($1, 0, $2)).HashCode()")),
			ranged(pure("hashBytes(byte[],int,int)", "writable.Bytes(stream.Range($1, $2, $3)).HashCode()")),
			ranged(pure("readUnsignedShort(byte[],int)", "int32(binary.BigEndian.Uint16(stream.Range($1, $2, 2)))")),
			ranged(pure("readInt(byte[],int)", "int32(binary.BigEndian.Uint32(stream.Range($1, $2, 4)))")),
			ranged(pure("readLong(byte[],int)", "int64(binary.BigEndian.Uint64(stream.Range($1, $2, 8)))")),
			ranged(pure("readFloat(byte[],int)", "math.Float32frombits(binary.BigEndian.Uint32(stream.Range($1, $2, 4)))")),
			ranged(pure("readDouble(byte[],int)", "math.Float64frombits(binary.BigEndian.Uint64(stream.Range($1, $2, 8)))")),
			ranged(method{Java: "readVLong(byte[],int)", Go: "hadoop.VLongAt($1, $2)", Throws: ioFailure, Pure: true}),
			ranged(method{Java: "readVInt(byte[],int)", Go: "hadoop.VLongAt($1, $2)", Then: "int32($value)", Throws: ioFailure, Pure: true}),
		}},
	}
}

// readEnum takes only an enum whose constants cannot change, since the analysis does not see that the call gives one of them.
func readEnum(call library.Call) (string, error) {
	mayChange := func(v *tree.Variable) bool {
		return !v.Is(tree.Static) && (!v.Is(tree.Final) || !v.Type.IsPrimitive() && !v.Type.IsString())
	}
	literal, ok := call.Args()[1].(*tree.ClassLiteral)
	if !ok || !literal.Of.Class.HasSource() || slices.ContainsFunc(literal.Of.Class.Fields, mayChange) {
		return "", hole(call, call.Method().String()+" of this class", "Pass Text.readString(in) to the enum's valueOf.")
	}
	valueOf, err := call.ValueOfFunc(literal.Of.Class)
	return "hadoop.ReadEnum($1, " + valueOf + ")", err
}

// reading and writing return rows of the methods of DataInput and DataOutput, which keep their errors.
func reading(java, template string) method {
	return method{Java: java, Go: template, Throws: readFailure, Check: "$this.TakeErr()", Changes: this}
}

func writing(java, template string) method {
	return method{Java: java, Go: template, Throws: ioFailure, Check: "$this.Flush()", Changes: this}
}

// readingFrom and writingTo do the same for static methods that take one of those first.
func readingFrom(java, template string) method {
	return method{Java: java, Go: template, Throws: readFailure, Check: "$1.TakeErr()", Changes: arg1}
}

func writingTo(java, template, statement string) method {
	return method{Java: java, Go: template, Statement: statement, Throws: ioFailure, Check: "$1.Flush()", Changes: arg1}
}

// readingArray returns the row of such a method that gives a new array, or null.
func readingArray(java, template string) method {
	row := readingFrom(java, template)
	row.Result, row.Fresh = library.MayBeNil, true
	return row
}

// filling returns a row that also changes its first argument.
func filling(row method) method {
	row.Changes |= arg1
	return row
}
