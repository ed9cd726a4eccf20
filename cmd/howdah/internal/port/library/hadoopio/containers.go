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
			Java: ioPackage + "ArrayWritable", Go: "hadoop.AnyArrayWritable", Kind: library.Interface, Extensible: true, Embed: "hadoop.ArrayWritable",
			Methods: append(
				embedded("$this.AsArrayWritable()",
					method{Java: "get()", Go: "$this.Get()", Result: library.MayBeNil, Pure: true, Aliases: this},
					method{Java: "set(Writable[])", Go: "$this.Set(hadoop.ElementsOf(${1:own}))", Changes: this, Keeps: arg1},
					method{Java: "toStrings()", Go: "$this.Strings($jdk)", Fresh: true, Calls: this},
					pure("getValueClass()", "$this.ValueClass()"),
				),
				fresh("new(Class)", "hadoop.AnyArrayWritable(hadoop.NewArrayWritable($1, hadoop.Elements{}))"),
				method{Java: "new(Class,Writable[])", Go: "hadoop.AnyArrayWritable(hadoop.NewArrayWritable($1, hadoop.ElementsOf(${2:own})))", Fresh: true, Keeps: arg2},
				changing("super(Class)", "*$this.AsArrayWritable() = *hadoop.NewArrayWritable($1, hadoop.Elements{})"),
				method{
					Java: "super(Class,Writable[])", Changes: this, Keeps: arg2,
					Go: "*$this.AsArrayWritable() = *hadoop.NewArrayWritable($1, hadoop.ElementsOf(${2:own}))",
				},
			),
		},
		{
			Java: ioPackage + "GenericWritable", Go: "hadoop.AnyGenericWritable", Kind: library.Interface, Extensible: true, Embed: "hadoop.GenericWritable",
			Methods: append(
				embedded("$this.AsGenericWritable()",
					method{Java: "get()", Go: "$this.Get()", Result: library.MayBeNil, Pure: true, Aliases: this},
					method{Java: "set(Writable)", Go: "$this.Set($1)", Throws: "RuntimeException", Changes: this, Keeps: arg1, Calls: this},
				),
				method{Java: "super()", Go: "*$this.AsGenericWritable() = hadoop.NewGenericWritable($this.Types)", Changes: this, Calls: this},
			),
			Overrides: []override{{Java: "getTypes()", Name: "Types"}},
		},
		{
			Java: ioPackage + "VersionedWritable", Extensible: true,
			Methods: []method{
				pure("super()", ""),
				{Java: "super.write(DataOutput)", Go: "$1.WriteSignedByte($this.Version())", Throws: ioFailure, Check: "$1.Flush()", Changes: arg1, Calls: this},
				{Java: "super.readFields(DataInput)", Go: "hadoop.ReadVersion($1, $this.Version())", Throws: readFailure, Check: "$1.TakeErr()", Changes: arg1, Calls: this},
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

// embedded completes the rows of a Writable that users' structs embed, and that part gives. Only its write,
// readFields and toString are virtual in Go.
func embedded(part string, methods ...method) []method {
	text := method{Java: "toString()", Go: "$this.Text($jdk)", Calls: this}
	rows := []method{{Java: text.Java, Go: "hadoop.TextOf($this, $jdk)", Calls: this}}
	for i, row := range slices.Concat(methods, calling(serialization()), []method{text}) {
		row.Go = strings.Replace(row.Go, "$this", part, 1)
		if i < len(methods) {
			rows = append(rows, guardingStores(final(row)))
		}
		row.Java = "super." + row.Java
		rows = append(rows, guardingStores(row))
	}
	return rows
}

// guardingStores makes the row of ArrayWritable.get, and no other, refuse to give a copy to code that stores into it.
func guardingStores(row method) method {
	if !strings.HasSuffix(row.Java, "get()") {
		return row
	}
	plain := row
	row.Go, row.Func = "", func(call library.Call) (chosen method, err error) {
		if chosen = plain; plain.Func != nil {
			chosen, err = plain.Func(call)
		}
		if call.Result().Kind == tree.Array && isStoredInto(call) {
			chosen.Go = strings.Replace(chosen.Go, ".Get()", ".GetToChange()", 1)
		}
		return chosen, err
	}
	return row
}

// isStoredInto reports whether the calling member itself, or a library's method, changes the array that a call gives.
func isStoredInto(call library.Call) bool {
	return slices.ContainsFunc(usesOf(call.Node(), call.Member()), func(u use) bool {
		if invocation := invocationOf(u.user); invocation != nil && !invocation.Method.Class.HasSource() {
			row := call.Table().Method(nil, invocation.Method)
			i := slices.IndexFunc(invocation.Args, func(arg tree.Expr) bool { return arg == u.value })
			return row != nil && i >= 0 && row.Effects().Changes.Has(library.Arg(i))
		}
		store, ok := parentOf(u.user, call.Member()).(*tree.Assign)
		return ok && store.Target == u.user
	})
}

// final returns a row that serves only if the program does not override the method.
func final(row method) method {
	return choosing(row, func(call library.Call) (string, error) {
		receiver := call.Receiver().Type()
		if slices.ContainsFunc(call.Method().OverriddenBy, func(m *tree.Method) bool { return m.Class.Type.IsSubtype(receiver) }) {
			return "", hole(call, "a virtual call of "+call.Method().String(), "Give the variable the type of the subclass.")
		}
		return row.Go, nil
	})
}

// writableMap returns the rows that MapWritable and SortedMapWritable have in common. The rest come from Map.
func writableMap() []method {
	return append(calling(resumable()),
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
