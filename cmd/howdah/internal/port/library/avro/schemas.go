package avro

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
)

var primitives = []string{"String", "Bytes", "Int", "Long", "Float", "Double", "Boolean"}

// typeConstant returns the Go for a constant of Schema.Type, such as INT.
func typeConstant(name string) string { return `"` + strings.ToUpper(name) + `"` }

// A Schema never changes, so no row tells that one is kept, and a static one may be shared by tasks.
func schemas() []class {
	asking := func(java, template string) method { return panicking(wrongUse, pure(java, template)) }
	parsing := []method{
		{Java: "parse(String)", Func: parse, Pure: true},
		{Java: "parse(File)", Go: "$1.ReadAll()", Then: "avrodriver.ParseSchema(string($value))", Throws: "IOException", Changes: outside},
		{Java: "parse(InputStream)", Go: "io.ReadAll($1)", Then: "avrodriver.ParseSchema(string($value))", Throws: "IOException", Changes: arg1 | outside},
	}
	var constants []library.Field
	for _, name := range append([]string{"Record", "Enum", "Array", "Map", "Union", "Fixed", "Null"}, primitives...) {
		constants = append(constants, library.Field{Java: strings.ToUpper(name), Go: "avrodriver.Type(" + typeConstant(name) + ")"})
	}
	return slices.Concat(
		pointer("Schema", []string{root + "Schema"}, append(parsing,
			method{Java: "create(Type)", Go: "avrodriver.CreateSchema($1)", Pure: true, Panics: wrongUse},
			pure("createArray(Schema)", "avrodriver.CreateArray($1)"),
			pure("createMap(Schema)", "avrodriver.CreateMap($1)"),
			pure("createUnion(Schema[])", "avrodriver.CreateUnion(${1...})"),
			pure("createUnion(List)", "avrodriver.CreateUnion(collection.ToSlice($1)...)"),
			pure("getType()", "$this.Type()"),
			pure("getName()", "$this.Name()"),
			pure("getFullName()", "$this.FullName()"),
			pure("toString()", "$this.String()"),
			pure("equals(Object)", "$this.Equals(${1:any})"),
			giving(library.MayBeNil, asking("getField(String)", "$this.Field($1)")),
			asking("getFields()", "$this.Fields()"),
			asking("getTypes()", "$this.Types()"),
			asking("getEnumSymbols()", "$this.EnumSymbols()"),
			asking("getElementType()", "$this.ElementType()"),
			asking("getValueType()", "$this.ValueType()"),
		)...),
		pointer("Field", []string{root + "Schema$Field"},
			pure("name()", "$this.Name()"),
			giving(library.Int, pure("pos()", "$this.Pos()")),
			pure("schema()", "$this.Schema()"),
		),
		[]class{
			// A parser does not remember the types of earlier schemas, and one that needs them fails loudly.
			{Java: root + "Schema$Parser", Go: "struct{}", Kind: library.Value, Methods: append(slices.Clone(parsing), pure("new()", "struct{}{}"))},
			{Java: root + "Schema$Type", Go: "avrodriver.Type", Kind: library.Value, Fields: constants, Methods: []method{
				pure("name()", "string($this)"),
				pure("toString()", "string($this)"),
				pure("getName()", "strings.ToLower(string($this))"),
				pure("equals(Object)", "any($this) == ${1:any}"),
			}},
		},
	)
}

// parse looks at a constant at once, since a package variable must not fail.
func parse(call library.Call) (method, error) {
	if constant := call.Args()[0].Const(); constant != nil {
		text, _ := constant.Text()
		if _, err := schema.ParseStrictly(text); err != nil {
			return method{Refusal: "The schema must be valid by itself, with all its types in it: " + err.Error() + "."}, nil
		}
	}
	return method{Go: "avrodriver.ParseSchema($1)"}, nil
}

// builders returns the rows for the records of SchemaBuilder, whose fields are primitive or have a Schema.
func builders() []class {
	const builder = root + "SchemaBuilder"
	adding := func(java, template string) method {
		return method{Java: java, Go: template, Changes: this, Aliases: this}
	}
	going := func(java, template string) method { return method{Java: java, Go: template, Pure: true, Aliases: this} }
	field := func(name string, methods ...method) class {
		return class{Java: builder + "$" + name, Go: "avrodriver.FieldBuilder", Kind: library.Value, Methods: methods}
	}
	noDefault := adding("noDefault()", "$this.NoDefault()")
	assembling := []method{going("name(String)", "$this.Name($1)"), pure("endRecord()", "$this.EndRecord()")}
	rows := []class{
		{Java: builder, Methods: []method{{Java: "record(String)", Go: "avrodriver.BuildRecord($1)", Pure: true, Fresh: true}}},
		field("FieldBuilder", going("type()", "$this"), going("type(Schema)", "$this.Type($1)")),
		field("GenericDefault", noDefault),
	}
	var typing []method
	for _, name := range primitives {
		assembling = append(assembling,
			adding("required"+name+"(String)", "$this.Required($1, "+typeConstant(name)+")"),
			adding("optional"+name+"(String)", "$this.Optional($1, "+typeConstant(name)+")"))
		typing = append(typing, going(strings.ToLower(name)+"Type()", "$this.Type(avrodriver.CreateSchema("+typeConstant(name)+"))"))
		rows = append(rows, field(name+"Default", noDefault))
	}
	return slices.Concat(rows, []class{field("FieldTypeBuilder", typing...)},
		pointer("RecordBuilder", []string{builder + "$FieldAssembler"}, assembling...),
		pointer("RecordBuilder", []string{builder + "$RecordBuilder"},
			adding("namespace(String)", "$this.Namespace($1)"), adding("doc(String)", "$this.Doc($1)"), going("fields()", "$this")),
	)
}
