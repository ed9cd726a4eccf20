package jdk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const stringIndex = "StringIndexOutOfBoundsException"

func stringClasses() []library.Class {
	return []library.Class{
		{
			Java: "java.lang.String", Go: "string", Kind: library.Value,
			Methods: pure(methods(stringTests(), stringSearches(), stringMakers(), stringBytes(), stringPatterns(), stringFormats())),
			Fields:  fields("CASE_INSENSITIVE_ORDER", "lang.CompareToIgnoreCase"),
		},
		{Java: "java.lang.CharSequence", Go: "any", Kind: library.Interface, Methods: pure(rows{
			{Java: "toString()", Go: "lang.ToString($this, $jdk)"},
			{Java: "length()", Go: "lang.Length(lang.ToString($this, $jdk))", Result: library.Int},
			{Java: "charAt(int)", Go: "lang.CharAt(lang.ToString($this, $jdk), ${1:int})", Panics: stringIndex},
		})},
		{Java: "java.util.StringTokenizer", Go: "*java.StringTokenizer[string]", Kind: library.Pointer, Direct: true, Methods: methods(
			giving(library.Direct, fresh(rows{
				{Java: "new(String)", Go: "java.NewStringTokenizer($1, java.Whitespace)"},
				{Java: "new(String,String)", Go: "java.NewStringTokenizer($1, $2)"},
				{Java: "new(String,String,boolean)", Func: tokenizerWithDelimiters},
			})),
			rows{
				{Java: "hasMoreTokens() hasMoreElements()", Go: "$this.HasMoreTokens()", Pure: true},
				{Java: "countTokens()", Go: "$this.CountTokens()", Result: library.Int, Pure: true},
				{Java: "nextToken()", Go: "$this.NextToken()", Throws: noSuchElement, Changes: this},
				{Java: "nextElement()", Go: "$this.NextToken()", Then: "any($value)", Throws: noSuchElement, Changes: this},
				{Java: "nextToken(String)", Refusal: "Give the delimiters to the constructor."},
			},
		)},
	}
}

func stringTests() rows {
	return rows{
		equalsRow(sameValue),
		{Java: "equalsIgnoreCase(String)", Func: equalsIgnoreCase},
		onText(row{Java: "contentEquals(CharSequence)", Go: "$this == $1"}),
		{Java: "contentEquals(StringBuffer)", Go: "$this == $1.String()"},
		{Java: "hashCode()", Go: "java.HashCode(${this:chars})"},
		{Java: "compareTo(String)", Go: "java.CompareTo(${this:chars}, ${1:chars})", Result: library.Int},
		{Java: "compareToIgnoreCase(String)", Go: "lang.CompareToIgnoreCase($this, $1)", Result: library.Int},
		{Java: "length()", Go: "lang.Length($this)", Result: library.Int},
		{Java: "isEmpty()", Go: `$this == ""`},
		{Java: "isBlank()", Go: `strings.TrimLeftFunc($this, lang.IsWhitespace) == ""`},
		{Java: "startsWith(String)", Go: "strings.HasPrefix($this, $1)"},
		{Java: "startsWith(String,int)", Go: "lang.StartsWith($this, $1, ${2:int})"},
		{Java: "endsWith(String)", Go: "strings.HasSuffix($this, $1)"},
		onText(row{Java: "contains(CharSequence)", Go: "strings.Contains($this, $1)"}),
	}
}

func stringSearches() rows {
	return slices.Concat(
		giving(library.Int, rows{
			{Java: "indexOf(String)", Go: "java.IndexOf(${this:chars}, $1)"},
			{Java: "indexOf(String,int)", Go: "lang.IndexOf($this, $1, ${2:int})"},
			{Java: "indexOf(int)", Func: seekCharacter("java.IndexOf(${this:chars}, %s)")},
			{Java: "indexOf(int,int)", Func: seekCharacter("lang.IndexOf($this, %s, ${2:int})")},
			{Java: "lastIndexOf(String)", Go: "java.LastIndexOf(${this:chars}, $1)"},
			{Java: "lastIndexOf(String,int)", Go: "lang.LastIndexOf($this, $1, ${2:int})"},
			{Java: "lastIndexOf(int)", Func: seekCharacter("lang.LastIndexOf($this, %s, math.MaxInt32)")},
			{Java: "lastIndexOf(int,int)", Func: seekCharacter("lang.LastIndexOf($this, %s, ${2:int})")},
		}),
		panicking(stringIndex, rows{
			{Java: "charAt(int)", Go: "lang.CharAt($this, ${1:int})"},
			{Java: "codePointAt(int)", Go: "lang.CodePointAt($this, ${1:int})"},
		}),
	)
}

func stringMakers() rows {
	return slices.Concat(
		rows{
			{Java: "new()", Go: `""`},
			{Java: "new(String)", Go: "$1"},
			{Java: "new(StringBuilder) new(StringBuffer)", Go: "$1.String()"},
			{Java: "new(char[]) valueOf(char[]) copyValueOf(char[])", Go: "lang.StringOfChars($1)"},
			{Java: "valueOf(Object)", Go: "${1:text}", Calls: arg1},
			{Java: "valueOf(boolean) valueOf(char) valueOf(int) valueOf(long) valueOf(float) valueOf(double)", Go: "${1:text}"},
			{Java: "toString() intern()", Go: "$this"}, // == on strings is a hole, so nothing can tell.
			{Java: "concat(String)", Go: "$this + $1"},
			{Java: "trim()", Go: "java.Trim($this)"},
			{Java: "strip()", Go: "strings.TrimFunc($this, lang.IsWhitespace)"},
			{Java: "stripLeading()", Go: "strings.TrimLeftFunc($this, lang.IsWhitespace)"},
			{Java: "stripTrailing()", Go: "strings.TrimRightFunc($this, lang.IsWhitespace)"},
			anyLocale(row{Java: "toLowerCase() toLowerCase(Locale)", Go: "java.ToLowerCase($this)"}),
			anyLocale(row{Java: "toUpperCase() toUpperCase(Locale)", Go: "java.ToUpperCase($this)"}),
			{Java: "repeat(int)", Go: "lang.Repeat($this, ${1:int})", Panics: illegalArgument},
			{Java: "replace(char,char)", Go: "strings.ReplaceAll($this, ${1:text}, ${2:text})"},
			onText(row{Java: "replace(CharSequence,CharSequence)", Go: "lang.Replace($this, $1, $2)"}),
			{Java: "join(CharSequence,CharSequence[]) join(CharSequence,Iterable)", Func: joinStrings, Calls: arg2},
			{Java: "toCharArray()", Go: "lang.Chars($this)", Fresh: true},
		},
		panicking(stringIndex, rows{
			{Java: "substring(int)", Go: "lang.SubstringFrom($this, ${1:int})"},
			{Java: "substring(int,int)", Go: "lang.Substring($this, ${1:int}, ${2:int})"},
			{Java: "subSequence(int,int)", Go: "any(lang.Substring($this, ${1:int}, ${2:int}))"},
			{Java: "new(char[],int,int) valueOf(char[],int,int)", Go: "lang.StringOfChars(lang.StringRange($1, ${2:int}, ${3:int}))"},
		}),
	)
}

func stringBytes() rows {
	const part = "lang.StringRange($1, ${2:int}, ${3:int})"
	return rows{
		{Java: "getBytes()", Go: "[]byte($this)", Fresh: true},
		{Java: "getBytes(String) getBytes(Charset)", Func: inCharset("[]byte($this)", ".Encode($this)"), Fresh: true},
		{Java: "new(byte[])", Go: "java.ToString($1)"},
		{Java: "new(byte[],String) new(byte[],Charset)", Func: inCharset("java.ToString($1)", ".Decode($1)")},
		{Java: "new(byte[],int,int)", Go: "java.ToString(" + part + ")", Panics: stringIndex},
		{
			Java: "new(byte[],int,int,String) new(byte[],int,int,Charset)", Panics: stringIndex,
			Func: inCharset("java.ToString("+part+")", ".Decode("+part+")"),
		},
	}
}

func equalsIgnoreCase(call library.Call) (row, error) {
	if call.MayBeNull(call.Args()[0]) {
		return row{Go: "lang.EqualsIgnoreCase($this, ${1:nullable})"}, nil
	}
	return row{Go: "java.EqualsIgnoreCase(${this:chars}, ${1:chars})"}, nil
}

// seekCharacter fills a template with the string of the character that the first argument is.
func seekCharacter(template string) chooser {
	return func(call library.Call) (row, error) {
		sought := "lang.Sought($1)"
		if c := call.Args()[0].Const(); c != nil && 0 <= c.Int && c.Int < 0xd800 {
			sought = strconv.Quote(string(rune(c.Int)))
		} else if !strings.HasPrefix(template, "lang.") {
			return row{Go: "lang.IndexOf($this, lang.Sought($1), 0)", Result: library.Int}, nil
		}
		return row{Go: fmt.Sprintf(template, sought), Result: library.Int}, nil
	}
}

func joinStrings(call library.Call) (row, error) {
	args := call.Args()
	if !args[0].Type().IsString() {
		return refuse(call, "Join with a String.")
	}
	var texts string
	switch isIterable := call.Method().Params[1].Type.Kind != tree.Array; {
	case !isIterable && !isSpread(call):
		var each []string
		for i := range args[1:] {
			each = append(each, operand(i+1, "text"))
		}
		texts = "[]string{" + strings.Join(each, ", ") + "}"
	case isIterable:
		texts = "lang.Texts(slices.Collect(${2:seq}), $jdk)"
	default:
		texts = "lang.Texts(${2:own}, $jdk)"
	}
	return row{Go: "strings.Join(" + texts + ", ${1:own})"}, nil
}

func tokenizerWithDelimiters(call library.Call) (row, error) {
	if c := call.Args()[2].Const(); c == nil || c.Bool {
		return refuse(call, `The tokenizer cannot return delimiters. Find the tokens with a Pattern such as "[^,]+|,".`)
	}
	return row{Go: "java.NewStringTokenizer($1, $2)", Result: library.Direct}, nil
}
