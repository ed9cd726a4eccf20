package avro

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func datums() []class {
	const badIndex = "ArrayIndexOutOfBoundsException"
	getting := func(java, template, panics string) method {
		return method{Java: java, Func: checkingCast(template), Result: library.MayBeNil, Pure: true, Aliases: this, Panics: panics}
	}
	fresh := func(java, template string) method { return method{Java: java, Go: template, Pure: true, Fresh: true} }
	return slices.Concat(
		pointer("Record", []string{generic + "GenericData$Record", generic + "GenericRecord", generic + "IndexedRecord"}, asObject(
			panicking(wrongUse, fresh("new(Schema)", "avrodriver.NewRecord(${1:nullable})")),
			getting("get(String)", "$this.Get($1)", wrongUse),
			getting("get(int)", "$this.GetAt(${1:int})", badIndex),
			method{Java: "put(String,Object)", Go: "$this.Put($1, ${2:any})", Changes: this, Keeps: arg2, Panics: wrongUse},
			method{Java: "put(int,Object)", Go: "$this.PutAt(${1:int}, ${2:any})", Changes: this, Keeps: arg2, Panics: badIndex},
			pure("hasField(String)", "$this.Schema().Field($1) != nil"),
			pure("getSchema()", "$this.Schema()"),
		)...),
		pointer("Utf8", []string{root + "util.Utf8"},
			fresh("new()", `avrodriver.NewUtf8("")`),
			fresh("new(String)", "avrodriver.NewUtf8($1)"),
			method{Java: "set(String)", Go: "$this.Set($1)", Changes: this, Aliases: this},
			giving(library.Int, pure("getByteLength()", "$this.ByteLength()")),
			giving(library.Int, pure("length()", "lang.Length($this.String())")),
			giving(library.Int, pure("compareTo(Utf8)", "$this.CompareTo($1)")),
			pure("toString()", "$this.String()"),
			pure("hashCode()", "$this.HashCode()"),
			pure("equals(Object)", "$this.Equals(${1:any})"),
		),
		pointer("EnumSymbol", []string{generic + "GenericData$EnumSymbol", generic + "GenericEnumSymbol"},
			asObject(fresh("new(Schema,String)", "avrodriver.NewEnumSymbol($1, $2)"))...),
		pointer("Fixed", []string{generic + "GenericData$Fixed", generic + "GenericFixed"}, asObject(
			method{Java: "new(Schema,byte[])", Go: "avrodriver.NewFixed($1, $2)", Pure: true, Fresh: true, Keeps: arg2},
			method{Java: "bytes()", Go: "$this.Bytes()", Pure: true, Aliases: this},
		)...),
		// These are only named, as a job's data model.
		[]class{{Java: generic + "GenericData"}},
	)
}

// checkingCast refuses a field that is cast to a collection of anything but objects. Go holds an array as a List[any],
// which is no List[string].
func checkingCast(template string) func(library.Call) (method, error) {
	return func(call library.Call) (method, error) {
		row := method{Go: template, Result: library.MayBeNil}
		tree.Inspect(call.Member(), func(n tree.Node) bool {
			if cast, ok := n.(*tree.Cast); ok && tree.Node(cast.X) == call.Node() && hasTypedElements(call, cast.Type()) {
				row = method{Refusal: "Cast it to List<?> or Map<?, ?>, and then cast each element."}
			}
			return true
		})
		return row, nil
	}
}

func hasTypedElements(call library.Call, t *tree.Type) bool {
	if !t.Extends("java.lang.Iterable") && !t.Extends("java.util.Map") {
		return false
	}
	return slices.ContainsFunc(t.Args, func(arg *tree.Type) bool {
		goType, _ := call.Type(arg)
		return goType != "any"
	})
}

// wrappers returns the rows of AvroKey and its kin. Go holds their datum as an any, so a raw one is like any other.
func wrappers() (rows []class) {
	for _, name := range []string{"Key", "Value", "Wrapper"} {
		goType := "avrodriver." + name
		row := class{Java: root + "mapred.Avro" + name, Go: "*" + goType, Kind: library.Pointer, Direct: true, Methods: asObject(
			method{Java: "new()", Go: goType + "{}", Result: library.Direct, Pure: true, Fresh: true},
			method{Java: "new(Object)", Go: goType + "{Datum: ${1:any}}", Result: library.Direct, Pure: true, Fresh: true, Keeps: arg1},
			method{Java: "datum()", Func: datum, Result: library.Nullable, Pure: true, Aliases: this, Panics: "ClassCastException"},
			method{Java: "datum(Object)", Go: "$this.Datum = ${1:any}", Changes: this, Keeps: arg1},
		)}
		if name != "Wrapper" {
			row.Fields = literal(goType + "Class")
		}
		rows = append(rows, row)
	}
	return rows
}

func datum(call library.Call) (method, error) {
	goType, err := call.Type(call.Result())
	if err != nil || goType == "any" {
		return method{Go: "$this.Datum", Result: library.MayBeNil}, err
	}
	result := call.Result()
	if result.Kind == tree.Declared && !result.Class.HasSource() {
		if row := call.Table().Class(result.Class.Name); row != nil && row.Kind == library.Value {
			return method{Go: "lang.CastNullable[$R]($this.Datum)", Result: library.Nullable}, nil
		}
	}
	if result.Kind != tree.Declared && result.Kind != tree.Array {
		return method{Go: "lang.CastNullable[$R]($this.Datum)", Result: library.Nullable}, nil
	}
	if result.Kind == tree.Declared && result.Class.HasSource() {
		return method{Refusal: "Only generic records are translated, and not Avro's reflection or generated classes. See docs/avro.md."}, nil
	}
	return method{Go: "lang.Cast[$R]($this.Datum)", Result: library.MayBeNil}, nil
}
