package hadoopio

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// containers returns the rows of the Writables that hold others, or that users extend.
func containers() []class {
	return []class{
		{
			Java: ioPackage + "ArrayWritable", Go: "*hadoop.ArrayWritable", Kind: library.Pointer, Extensible: true, Embed: "hadoop.ArrayWritable",
			Methods: slices.Concat(
				inherited("ArrayWritable", append(calling(serialization()),
					method{Java: "get()", Go: "$this.Get()", Result: library.MayBeNil, Pure: true, Aliases: this},
					method{Java: "toStrings()", Go: "$this.Strings($jdk)", Fresh: true, Calls: this},
					method{Java: "toString()", Go: "$this.Text($jdk)", Calls: this},
					pure("getValueClass()", "$this.ValueClass()"),
				)),
				[]method{
					fresh("new(Class)", "hadoop.NewArrayWritable($1, nil)"),
					{Java: "new(Class,Writable[])", Go: "hadoop.NewArrayWritable($1, hadoop.ElementsOf(${2:own}))", Fresh: true, Keeps: arg2},
					changing("super(Class)", "$this.ArrayWritable = *hadoop.NewArrayWritable($1, nil)"),
					{
						Java: "super(Class,Writable[])", Changes: this, Keeps: arg2,
						Go: "$this.ArrayWritable = *hadoop.NewArrayWritable($1, hadoop.ElementsOf(${2:own}))",
					},
					{Java: "set(Writable[])", Go: "$this.SetElements(hadoop.ElementsOf(${1:own}))", Changes: this, Keeps: arg1},
					{Java: "super.set(Writable[])", Go: "$this.SetElements(hadoop.ElementsOf(${1:own}))", Changes: this, Keeps: arg1},
				},
			),
		},
		{
			Java: ioPackage + "GenericWritable", Extensible: true, Embed: "hadoop.GenericWritable",
			Methods: append(
				inherited("GenericWritable", append(calling(serialization()),
					method{Java: "get()", Go: "$this.Get()", Result: library.MayBeNil, Pure: true, Aliases: this},
					method{Java: "set(Writable)", Go: "$this.Set($1)", Throws: "RuntimeException", Changes: this, Keeps: arg1, Calls: this},
					method{Java: "toString()", Go: "$this.Text($jdk)", Calls: this},
				)),
				method{Java: "super()", Go: "$this.GenericWritable = hadoop.NewGenericWritable($this.Types)", Changes: this, Calls: this},
			),
			Overrides: []override{{Java: "getTypes()", Name: "Types"}},
		},
		{
			Java: ioPackage + "VersionedWritable", Extensible: true,
			Methods: []method{
				pure("super()", ""),
				{Java: "super.write(DataOutput)", Go: "$1.WriteSignedByte($this.Version())", Throws: ioFailure, Check: "$1.Flush()", Changes: arg1, Calls: this},
				{Java: "super.readFields(DataInput)", Go: "hadoop.ReadVersion($1, $this.Version())", Throws: readFailure, Check: "$1.Err()", Changes: arg1, Calls: this},
			},
			Overrides: []override{{Java: "getVersion()", Name: "Version"}},
		},
		{
			Java: ioPackage + "VersionMismatchException", Go: "error", Kind: library.Interface, Text: "lang.Describe($this)",
			Fields:  []library.Field{{Java: "class", Go: "hadoop.VersionMismatchException"}},
			Methods: []method{fresh("new(byte,byte)", "hadoop.VersionMismatch($1, $2)")},
		},
		{
			Java: ioPackage + "MapWritable", Go: "*writable.Map", Kind: library.Pointer,
			Upcasts: map[string]string{"java.util.Map": "collection.OfWritables($this)"},
			Methods: append(writableMap(),
				fresh("new()", "new(writable.Map)"),
				method{Java: "new(MapWritable)", Go: "hadoop.Clone($1)", Panics: "RuntimeException", Fresh: true, Calls: arg1},
				method{Java: "toString()", Go: "hadoop.TextOf($this, $jdk)", Calls: this},
				method{
					Java: "put(Writable,Writable)", Go: "${_previous} := $this.Get($1)\n$this.Put($1, $2)\n${_previous}", Statement: "$this.Put($1, $2)",
					Result: library.MayBeNil, Changes: this, Keeps: arg1 | arg2, Aliases: this, Calls: arg1,
				},
			),
		},
		{
			Java: ioPackage + "SortedMapWritable", Go: "*hadoop.SortedMapWritable", Kind: library.Pointer,
			Upcasts: map[string]string{"java.util.Map": "collection.OfWritables(&$this.SortedMap)"},
			Methods: append(writableMap(),
				fresh("new()", "new(hadoop.SortedMapWritable)"),
				method{Java: "new(SortedMapWritable)", Go: "hadoop.Clone($1)", Panics: "RuntimeException", Fresh: true, Calls: arg1},
				method{Java: "firstKey()", Go: "$this.FirstKey()", Then: "$value.($R)", Throws: "NoSuchElementException", Pure: true, Aliases: this},
				method{Java: "lastKey()", Go: "$this.LastKey()", Then: "$value.($R)", Throws: "NoSuchElementException", Pure: true, Aliases: this},
				method{
					Java: "put(WritableComparable,Writable)", Go: "$this.Replace($1, $2)",
					Result: library.MayBeNil, Changes: this, Keeps: arg1 | arg2, Aliases: this, Calls: arg1,
				},
			),
		},
	}
}

// inherited adds, to the rows of an embedded class, those of the same calls by super.
func inherited(field string, rows []method) []method {
	for _, row := range rows {
		row.Java, row.Go = "super."+row.Java, strings.Replace(row.Go, "$this", "$this."+field, 1)
		rows = append(rows, row)
	}
	return rows
}

// writableMap returns the rows that MapWritable and SortedMapWritable have in common. The rest come from Map.
func writableMap() []method {
	return append(calling(serialization()),
		giving(library.Int, pure("size()", "$this.Len()")),
		pure("isEmpty()", "$this.Len() == 0"),
		changing("clear()", "$this.Clear()"),
		method{Java: "hashCode()", Go: "$this.HashCode()", Calls: this},
		byKey(method{Java: "get(Object)", Go: "$this.Get(${1:own})", Result: library.MayBeNil, Aliases: this, Calls: arg1}),
		byKey(method{Java: "containsKey(Object)", Go: "$this.Get(${1:own}) != nil", Calls: arg1}),
	)
}

// byKey returns a row that refuses a key which is not declared as a Writable.
func byKey(row method) method {
	return choosing(row, func(call library.Call) (string, error) {
		if key := call.Args()[0].Type(); key.Kind == tree.Null || !key.Extends(ioPackage+"Writable") {
			return "", hole(call, call.Method().String()+" with a key that is no Writable", "No such key is ever in the map. Pass a Writable.")
		}
		return row.Go, nil
	})
}
