// Package classes has the rows of java.lang.Class and java.lang.Enum, and those by which users' classes extend Object
// and Java's collections.
package classes

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// Part returns the rows.
func Part() library.Part {
	return library.Part{
		Imports: map[string]string{"lang": gocode.Module + "/java/lang", "collection": gocode.Module + "/java/collection"},
		Classes: append(extendedCollections(), class, constructor, enum, object),
	}
}

var class = library.Class{
	Java: "java.lang.Class", Go: "*lang.Class", Kind: library.Pointer,
	Methods: []library.Method{
		{Java: "forName(String)", Func: forName, Panics: "NullPointerException", Pure: true},
		{Java: "getName()", Go: "$this.Name()", Pure: true},
		{Java: "getSimpleName()", Go: "$this.SimpleName()", Pure: true},
		{Java: "getCanonicalName()", Go: "$this.CanonicalName()", Result: library.Nullable, Pure: true},
		{Java: "equals(Object)", Go: "any($this) == ${1:any}", Pure: true},
		{Java: "newInstance()", Go: "$this.NewInstance()", Then: "lang.Cast[$R]($value)", Throws: "Exception"},
		{Java: "getConstructor(Class[])", Func: withoutArguments("$this"), Pure: true},
		{Java: "getDeclaredConstructor(Class[])", Func: withoutArguments("$this"), Pure: true},
		{Java: "asSubclass(Class)", Func: asSubclass, Panics: "ClassCastException", Pure: true},
	},
}

// A Constructor is the one without arguments, and is held as its class.
var constructor = library.Class{
	Java: "java.lang.reflect.Constructor", Go: "*lang.Class", Kind: library.Pointer,
	Methods: []library.Method{
		{Java: "newInstance(Object[])", Func: withoutArguments("lang.Cast[$R](lang.Must($this.NewInstance()))")},
	},
}

func withoutArguments(template string) func(library.Call) (library.Method, error) {
	return func(call library.Call) (library.Method, error) {
		if len(call.Args()) > 0 {
			return library.Method{Refusal: "Only a constructor without arguments can be found by reflection. Call the Go function."}, nil
		}
		return library.Method{Go: template}, nil
	}
}

var enum = library.Class{
	Java: "java.lang.Enum", Go: "lang.AnyEnum", Kind: library.Interface,
	Methods: []library.Method{
		{Java: "name()", Go: "$this.Name()", Pure: true},
		{Java: "ordinal()", Go: "$this.Ordinal()", Pure: true},
		{Java: "toString()", Go: "$this.String()", Pure: true, Calls: library.This},
		{Java: "super.toString()", Go: "$this.Name()", Pure: true},
		{Java: "super.name()", Go: "$this.Name()", Pure: true},
		{Java: "super.ordinal()", Go: "$this.Ordinal()", Pure: true},
		{Java: "compareTo(Enum)", Go: "lang.CompareEnums($this, $1)", Panics: "NullPointerException", Pure: true},
		{Java: "equals(Object)", Go: "any($this) == ${1:any}", Pure: true},
		{Java: "getDeclaringClass()", Go: "lang.ClassNamed($this.AsEnum().DeclaringClass())", Pure: true},
		{Java: "hashCode()", Refusal: "In Java it is the constant's address, which no other program can give. Use ordinal() in both."},
	},
}

var object = library.Class{
	Java: "java.lang.Object",
	Methods: []library.Method{
		{Java: "super.clone()", Go: "lang.ShallowCopy($this)", Func: clone, Aliases: library.This, Keeps: library.This},
	},
}

func clone(call library.Call) (library.Method, error) {
	if !call.Enclosing().Extends("java.lang.Cloneable") {
		return library.Method{Refusal: "The class is not Cloneable."}, nil
	}
	return library.Method{Go: "lang.ShallowCopy($this)"}, nil
}
