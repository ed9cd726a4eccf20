package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

func builderClasses() []library.Class {
	return append(alike(library.Class{
		Java: "java.lang.StringBuilder java.lang.StringBuffer", Go: "*lang.StringBuilder", Kind: library.Pointer, Direct: true,
		Methods: methods(
			fresh(rows{
				{Java: "new()", Go: "lang.StringBuilder{}", Result: library.Direct},
				{Java: "new(int)", Go: "lang.NewStringBuilderSized(${1:int})"},
				{Java: "new(String)", Go: "lang.NewStringBuilder($1)"},
				onText(row{Java: "new(CharSequence)", Go: "lang.NewStringBuilder($1)"}),
			}),
			each(changing(builderChanges()), func(m *row) { m.Result, m.Aliases = library.Receiver, this }),
			panicking(stringIndex, changing(rows{
				{Java: "setLength(int)", Go: "$this.SetLength(${1:int})"},
				{Java: "setCharAt(int,char)", Go: "$this.SetCharAt(${1:int}, $2)"},
			})),
			pure(rows{
				{Java: "toString()", Go: "$this.String()"},
				{Java: "length()", Go: "$this.Length()", Result: library.Int},
				{Java: "equals(Object)", Go: "any($this) == ${1:any}"},
				{Java: "isEmpty()", Go: "$this.Length() == 0"},
				{Java: "charAt(int)", Go: "$this.CharAt(${1:int})", Panics: stringIndex},
				{Java: "substring(int)", Go: "$this.Substring(${1:int}, $this.Length())", Panics: stringIndex},
				{Java: "substring(int,int)", Go: "$this.Substring(${1:int}, ${2:int})", Panics: stringIndex},
				{Java: "indexOf(String)", Go: "java.IndexOf($this.String(), $1)", Result: library.Int},
				{Java: "indexOf(String,int)", Go: "java.IndexOfFrom($this.String(), $1, ${2:int})", Result: library.Int},
				{Java: "lastIndexOf(String)", Go: "java.LastIndexOf($this.String(), $1)", Result: library.Int},
				{Java: "ensureCapacity(int) trimToSize()"},
			}),
		),
	}), joinerClass())
}

func joinerClass() library.Class {
	return library.Class{Java: "java.util.StringJoiner", Go: "*lang.StringJoiner", Kind: library.Pointer, Methods: methods(
		fresh(rows{
			onText(row{Java: "new(CharSequence)", Go: "&lang.StringJoiner{Delimiter: $1}"}),
			onText(row{Java: "new(CharSequence,CharSequence,CharSequence)", Go: "&lang.StringJoiner{Delimiter: $1, Prefix: $2, Suffix: $3}"}),
		}),
		rows{
			{Java: "add(CharSequence)", Go: "$this.Add(${1:text})", Result: library.Receiver, Changes: this, Aliases: this, Calls: arg1},
			{Java: "toString()", Go: "$this.String()", Pure: true},
			{Java: "length()", Go: "lang.Length($this.String())", Result: library.Int, Pure: true},
		},
	)}
}

// builderChanges returns the rows that return their receiver.
func builderChanges() rows {
	return slices.Concat(
		rows{
			{Java: "append(String) append(boolean) append(float) append(double) append(StringBuffer)", Go: "$this.Append(${1:text})"},
			{Java: "append(Object) append(CharSequence)", Go: "$this.Append(${1:text})", Calls: arg1},
			{Java: "append(int)", Go: "$this.AppendInt(int64($1))"},
			{Java: "append(long)", Go: "$this.AppendInt($1)"},
			{Java: "append(char)", Go: "$this.AppendChars($1)"},
			{Java: "append(char[])", Go: "$this.AppendChars($1...)"},
			{Java: "appendCodePoint(int)", Go: "$this.AppendCodePoint($1)", Panics: illegalArgument},
			{Java: "reverse()", Go: "$this.Reverse()"},
		},
		panicking(stringIndex, rows{
			{
				Java: "insert(int,String) insert(int,Object) insert(int,boolean) insert(int,char) insert(int,int) insert(int,long) " +
					"insert(int,float) insert(int,double)",
				Go: "$this.Insert(${1:int}, ${2:text})", Calls: arg2,
			},
			{Java: "delete(int,int)", Go: `$this.Replace(${1:int}, ${2:int}, "")`},
			{Java: "deleteCharAt(int)", Go: "$this.DeleteCharAt(${1:int})"},
			{Java: "replace(int,int,String)", Go: "$this.Replace(${1:int}, ${2:int}, $3)"},
		}),
	)
}
