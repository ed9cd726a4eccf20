package hadoopio

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/internal/settings/builtin"
)

// configuration returns the row of Configuration.
func configuration() []class {
	const (
		badNumber = "NumberFormatException"
		endless   = "IllegalStateException" // references that never end
	)
	return []class{{
		Java: "org.apache.hadoop.conf.Configuration", Go: "*conf.Configuration", Kind: library.Pointer, Name: "c",
		Methods: []method{
			{Java: "new()", Go: "hadoop.NewConfiguration()", Fresh: true},
			{Java: "new(boolean)", Go: "hadoop.NewConfigurationIf($1)", Fresh: true},
			fresh("new(Configuration)", "$1.Clone()"),

			getter(method{Java: "get(String)", Go: "hadoop.Get($this, $1)", Result: library.Nullable, Panics: endless}),
			getter(method{Java: "getTrimmed(String)", Go: "hadoop.GetTrimmed($this, $1)", Result: library.Nullable, Panics: endless}),
			getter(method{Java: "getRaw(String)", Go: "$this.GetRaw($1)", Result: library.CommaOK}),
			withDefault("get", "Get"),
			withDefault("getTrimmed", "GetTrimmed"),
			getter(method{Java: "getBoolean(String,boolean)", Go: "lang.Must($this.GetBoolean($1, $2))", Panics: endless}),
			getter(method{Java: "getInt(String,int)", Go: "$this.GetInt($1, ${2:int})", Result: library.Int, Throws: badNumber}),
			getter(method{Java: "getLong(String,long)", Go: "$this.GetLong($1, $2)", Throws: badNumber}),
			getter(method{Java: "getLongBytes(String,long)", Go: "$this.GetLongBytes($1, $2)", Throws: badArgument + "," + badNumber}),
			getter(method{Java: "getFloat(String,float)", Go: "$this.GetFloat($1, $2)", Throws: badNumber}),
			getter(method{Java: "getDouble(String,double)", Go: "$this.GetDouble($1, $2)", Throws: badNumber}),
			getter(method{Java: "getInts(String)", Go: "hadoop.GetInts($this, $1)", Throws: badNumber, Fresh: true}),
			getter(method{Java: "getStrings(String)", Go: "hadoop.GetStrings($this, $1, nil)", Result: library.MayBeNil, Panics: endless, Fresh: true}),
			getter(method{
				Java: "getStrings(String,String[])", Go: "hadoop.GetStrings($this, $1, ${2...:array})", Result: library.MayBeNil, Panics: endless, Aliases: arg2,
			}),
			getter(method{Java: "getTrimmedStrings(String)", Go: "hadoop.GetTrimmedStrings($this, $1, []string{})", Panics: endless, Fresh: true}),
			getter(method{Java: "getTrimmedStrings(String,String[])", Go: "hadoop.GetTrimmedStrings($this, $1, ${2...:array})", Panics: endless, Aliases: arg2}),
			getter(method{Java: "getStringCollection(String)", Go: "collection.NewList(hadoop.GetStrings($this, $1, nil)...)", Panics: endless, Fresh: true}),
			giving(library.MayBeNil, fresh("getPropertySources(String)", "hadoop.PropertySources($this, $1)")),

			forNull(1, "hadoop.Set($this, $1, ${2:nullable})", method{Java: "set(String,String)", Go: "$this.Set($1, $2)", Panics: badArgument, Changes: this}),
			changing("setBoolean(String,boolean)", "$this.SetBoolean($1, $2)"),
			changing("setInt(String,int)", "$this.SetInt($1, ${2:int})"),
			changing("setLong(String,long)", "$this.SetLong($1, $2)"),
			changing("setFloat(String,float)", "$this.Set($1, ${2:text})"),
			changing("setDouble(String,double)", "$this.Set($1, ${2:text})"),
			changing("setEnum(String,Enum)", "$this.Set($1, ${2:text})"),
			changing("setPattern(String,Pattern)", "$this.Set($1, $2.String())"),
			changing("setStrings(String,String[])", "$this.SetStrings($1, ${2...})"),
			changing("setIfUnset(String,String)", "hadoop.SetIfUnset($this, $1, $2)"),
			changing("setBooleanIfUnset(String,boolean)", "hadoop.SetIfUnset($this, $1, ${2:text})"),
			changing("unset(String)", "$this.Unset($1)"),
			pure("setQuietMode(boolean)", ""),

			{Java: "addResource(Path)", Go: "hadoop.AddResource($this, $1)", Changes: this | outside},
			{Java: "addResource(String)", Changes: this, Func: addClassPathResource},
			{Java: "iterator()", Refusal: "Howdah's settings lack Hadoop's defaults. To see those that are set, range over All()."},
		},
	}}
}

// getter returns a row that also finds Hadoop's built-in default, unless the name is a constant that has none.
func getter(row method) method {
	row.Pure = true
	return choosing(row, func(call library.Call) (string, error) { return defaulted(call, row.Go), nil })
}

func defaulted(call library.Call, template string) string {
	if name, isConstant := tree.ConstantText(call.Args()[0]); isConstant {
		if _, fate := builtin.Default(name); fate == builtin.None {
			return template
		}
	}
	return strings.Replace(template, "$this", "hadoop.Defaulted($this, $1)", 1)
}

// withDefault returns the row of a getter whose result is null only if the default is.
func withDefault(java, goName string) method {
	return method{
		Java: java + "(String,String)", Result: library.Nullable, Panics: "IllegalStateException", Pure: true, Aliases: arg2,
		Func: func(call library.Call) (method, error) {
			if call.MayBeNull(call.Args()[1]) {
				return method{Go: defaulted(call, "hadoop."+goName+"Or($this, $1, ${2:nullable})"), Result: library.Nullable}, nil
			}
			return method{Go: defaulted(call, "lang.Must($this."+goName+"($1, $2))")}, nil
		},
	}
}

// addClassPathResource accepts the site files, which every Configuration has read already. It also accepts
// a name with a leading slash or "classpath:", which no class loader finds, and which Hadoop then ignores.
func addClassPathResource(call library.Call) (method, error) {
	name, _ := tree.ConstantText(call.Args()[0])
	if strings.HasPrefix(name, "/") || strings.HasPrefix(name, "classpath:") ||
		slices.Contains([]string{"core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml"}, name) {
		return method{}, nil
	}
	return method{}, hole(call, "a resource on the class path", "Embed the file with go:embed, and pass it to AddResourceFrom.")
}
