package jdk

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java"
)

const (
	patternSyntax  = "PatternSyntaxException"
	badReplacement = "IllegalArgumentException,IndexOutOfBoundsException"
)

// stringPatterns returns the methods of String that take a regular expression.
func stringPatterns() rows {
	return panicking(patternSyntax, rows{
		{Java: "matches(String)", Go: "java.Matches(${this:chars}, ${1:pattern})"},
		{Java: "split(String)", Func: searching("java.Split(%s, ${1:pattern}, 0)"), Fresh: true},
		{Java: "split(String,int)", Func: searching("java.Split(%s, ${1:pattern}, ${2:int})"), Fresh: true},
		{Java: "replaceAll(String,String)", Func: searching("lang.Must(java.ReplaceAll(%s, ${1:pattern}, $2))"), Panics: badReplacement},
		{Java: "replaceFirst(String,String)", Func: searching("lang.Must(java.ReplaceFirst(%s, ${1:pattern}, $2))"), Panics: badReplacement},
	})
}

func regexClasses() []library.Class {
	return []library.Class{
		// A Pattern never changes, so tasks can share one.
		{Java: "java.util.regex.Pattern", Go: "*java.Pattern", Kind: library.Pointer, Methods: pure(methods(rows{
			{Java: "compile(String)", Go: "${1:pattern}", Panics: patternSyntax},
			{Java: "compile(String,int)", Func: compileWithFlags, Panics: patternSyntax},
			{Java: "quote(String)", Go: "java.Quote($1)"},
			{Java: "pattern() toString()", Go: "$this.String()"},
			onText(row{Java: "matches(String,CharSequence)", Go: "java.Matches($2, ${1:pattern})", Panics: patternSyntax}),
			onText(row{Java: "matcher(CharSequence)", Go: "java.NewMatcher($this, $1)", Fresh: true}),
			{Java: "split(CharSequence)", Func: splitting("0"), Fresh: true},
			{Java: "split(CharSequence,int)", Func: splitting("${2:int}"), Fresh: true},
		}))},
		{Java: "java.util.regex.Matcher", Go: "*java.Matcher[string]", Kind: library.Pointer, Methods: methods(
			changing(namesakes("matches() lookingAt()")),
			changing(rows{
				{Java: "find()", Func: finding("%s.Find()")},
				{Java: "reset()", Go: "$this.Reset($this.Input())", Result: library.Receiver, Aliases: this},
				onText(row{Java: "reset(CharSequence)", Go: "$this.Reset($1)", Result: library.Receiver, Aliases: this}),
				{Java: "replaceAll(String)", Func: finding("lang.Must(%s.ReplaceAll($1))"), Panics: badReplacement},
				{Java: "replaceFirst(String)", Func: finding("lang.Must(%s.ReplaceFirst($1))"), Panics: badReplacement},
				{
					Java: "appendReplacement(StringBuffer,String) appendReplacement(StringBuilder,String)",
					Go:   "$1.Append(lang.Must($this.Replacement($2)))", Result: library.Receiver, Aliases: this, Changes: arg1,
					Panics: badReplacement + ",IllegalStateException",
				},
			}),
			rows{{
				Java: "appendTail(StringBuffer) appendTail(StringBuilder)", Go: "$1.Append($this.Tail())\n$1",
				Statement: "$1.Append($this.Tail())", Changes: arg1, Aliases: arg1,
			}},
			pure(rows{
				{Java: "pattern()", Go: "$this.Pattern()"},
				{Java: "groupCount()", Go: "$this.Pattern().GroupCount()", Result: library.Int},
				{Java: "quoteReplacement(String)", Go: "lang.QuoteReplacement($1)"},
			}),
			panicking("IllegalStateException,"+badReplacement, pure(rows{
				{Java: "group()", Go: "$this.Group(0)"},
				{Java: "group(int)", Go: "$this.Lookup(${1:int})", Result: library.CommaOK},
				{Java: "group(String)", Go: "$this.Lookup($this.Named($1))", Result: library.CommaOK},
				{Java: "start()", Go: "$this.Start(0)", Result: library.Int},
				{Java: "start(int)", Go: "$this.Start(${1:int})", Result: library.Int},
				{Java: "end()", Go: "$this.End(0)", Result: library.Int},
				{Java: "end(int)", Go: "$this.End(${1:int})", Result: library.Int},
			})),
		)},
	}
}

func compileWithFlags(call library.Call) (row, error) {
	expr, isConstant := tree.ConstantText(call.Args()[0])
	if flags := call.Args()[1].Const(); flags != nil {
		if _, err := java.CompileFlags(expr, int32(flags.Int)); err != nil {
			return refuse(call, "Change the "+err.Error()+".")
		}
		if isConstant {
			compiled := fmt.Sprintf("%s(%s(%#q, %d))", gocode.Lang("Must"), gocode.Java("CompileFlags"), expr, flags.Int)
			return row{Go: call.Global("pattern", compiled)}, nil
		}
	}
	return row{Go: "lang.Must(java.CompileFlags($1, $2))"}, nil
}
