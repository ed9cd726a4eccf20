package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// writables returns the rows of the interfaces, and of the Writables that hold one value.
func writables() []class {
	const null = "&writable.Null{}"
	return []class{
		{
			Java: ioPackage + "Writable", Go: "writable.Writable", Kind: library.Interface, Extensible: true,
			Methods: calling(resumable()),
			Overrides: []override{
				{Java: "write(DataOutput)", Name: "Write", Fail: "$1.Fail($err)", Failed: "$1.Flush()"},
				{Java: "readFields(DataInput)", Name: "ReadFields", Fail: "$1.Fail($err)", Failed: "$1.TakeErr()"},
			},
		},
		{Java: ioPackage + "WritableComparable", Go: "writable.Writable", Kind: library.Interface, Extensible: true},
		{
			Java: ioPackage + "NullWritable", Go: "writable.Null", Kind: library.Value,
			Upcasts: map[string]string{ioPackage + "Writable": null, ioPackage + "WritableComparable": null},
			Methods: []method{
				pure("get()", "writable.Null{}"),
				pure("toString()", "$this.String()"),
				pure("hashCode()", "$this.HashCode()"),
				giving(library.Int, pure("compareTo(NullWritable)", "$this.CompareTo($1)")),
				pure("write(DataOutput)", ""),
				pure("readFields(DataInput)", ""),
			},
		},
		number("BooleanWritable", "Boolean", "boolean", "bool"),
		number("ByteWritable", "Byte", "byte", "int8"),
		number("ShortWritable", "Short", "short", "int16"),
		number("IntWritable", "Int", "int", "int32"),
		number("VIntWritable", "VInt", "int", "int32"),
		number("LongWritable", "Long", "long", "int64"),
		number("VLongWritable", "VLong", "long", "int64"),
		number("FloatWritable", "Float", "float", "float32"),
		number("DoubleWritable", "Double", "double", "float64"),
		{
			Java: ioPackage + "MD5Hash", Go: "*writable.MD5Hash", Kind: library.Pointer, Direct: true,
			Methods: append(resumable(),
				giving(library.Direct, fresh("new()", "writable.MD5Hash{}")),
				giving(library.Direct, fresh("digest(byte[])", "writable.MD5Hash(md5.Sum($1))")),
				giving(library.Direct, fresh("digest(String)", "writable.MD5Hash(md5.Sum(writable.NewUTF8($1)))")),
				giving(library.Direct, ranged(fresh("digest(byte[],int,int)", "writable.MD5Hash(md5.Sum(stream.Range($1, $2, $3)))"))),
				changing("set(MD5Hash)", "${this:direct} = ${1:direct}"),
				method{Java: "getDigest()", Go: "$this[:]", Pure: true, Aliases: this},
				pure("halfDigest()", "int64(binary.BigEndian.Uint64($this[:]))"),
				pure("quarterDigest()", "$this.HashCode()"),
				pure("hashCode()", "$this.HashCode()"),
				pure("toString()", "$this.String()"),
				pure("compareTo(MD5Hash)", "hadoop.CompareBytes($this[:], $1[:])"),
				pure("equals(Object)", "hadoop.Equal($this, ${1:any})"),
			),
		},
	}
}

// serialization returns the rows of write and readFields.
func serialization() []method {
	return []method{
		{Java: "write(DataOutput)", Go: "$this.Write($1)", Throws: ioFailure, Check: "$1.Flush()", Changes: arg1},
		{Java: "readFields(DataInput)", Go: "$this.ReadFields($1)", Throws: readFailure, Check: "$1.TakeErr()", Changes: this | arg1},
	}
}

// resumable is [serialization] for the classes whose ReadFields loses the old value if it fails, and for their interface.
func resumable() []method {
	rows := serialization()
	rows[1] = ifCaught("hadoop.ReadFields($this, $1)", rows[1])
	return rows
}

// calling marks rows as running the user's code in their receiver.
func calling(rows []method) []method {
	for i := range rows {
		rows[i].Calls |= this
	}
	return rows
}

// number returns the row of a Writable that holds one primitive.
func number(javaName, goName, primitive, goPrimitive string) class {
	goType, zero, text := "writable."+goName, "0", "$this.String()"
	switch primitive {
	case "boolean":
		zero = "false"
	case "float", "double":
		text = "java.JDK($jdk).Format" + goName + "(" + goPrimitive + "(${this:direct}))"
	}
	return class{
		Java: ioPackage + javaName, Go: "*" + goType, Kind: library.Pointer, Direct: true,
		Methods: slices.Concat(resumable(), []method{
			giving(library.Direct, fresh("new()", goType+"("+zero+")")),
			giving(library.Direct, fresh("new("+primitive+")", goType+"($1)")),
			pure("get()", goPrimitive+"(${this:direct})"),
			changing("set("+primitive+")", "${this:direct} = "+goType+"($1)"),
			giving(library.Int, pure("compareTo("+javaName+")", "$this.CompareTo(${1:direct})")),
			equality("${this:direct} == *${1:own}", "hadoop.Equal($this, ${1:any})"),
			pure("hashCode()", "$this.HashCode()"),
			pure("toString()", text),
		}),
	}
}

// equality returns the row of equals, with one template for an argument that is surely of the receiver's class.
func equality(sameClass, anyObject string) method {
	return method{Java: "equals(Object)", Pure: true, Func: func(call library.Call) (method, error) {
		if other := call.Args()[0]; other.Type().Equal(call.Receiver().Type()) && !call.MayBeNull(other) {
			return method{Go: sameClass}, nil
		}
		return method{Go: anyObject}, nil
	}}
}
