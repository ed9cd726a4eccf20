// Package exceptions has the rows of Throwable and its subclasses, the JDK's and Hadoop's. In Go all of them are errors.
package exceptions

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Part returns the rows.
func Part() library.Part {
	part := library.Part{
		Imports: map[string]string{"fmt": "fmt", "os": "os", "lang": gocode.Module + "/java/lang"},
		Classes: []library.Class{throwable},
	}
	for _, name := range classes {
		part.Classes = append(part.Classes, row(name))
	}
	return part
}

var throwable = library.Class{
	Java: "java.lang.Throwable",
	Methods: []library.Method{
		{Java: "getMessage()", Go: "lang.Message($this)", Result: library.Nullable, Pure: true, Calls: library.This},
		{Java: "getLocalizedMessage()", Go: "lang.Message($this)", Result: library.Nullable, Pure: true, Calls: library.This},
		{Java: "toString()", Go: "lang.Describe($this)", Pure: true, Calls: library.This},
		{Java: "getCause()", Go: "lang.Cause($this)", Result: library.MayBeNil, Pure: true, Aliases: library.This},
		{Java: "printStackTrace()", Go: "fmt.Fprintln(os.Stderr, $this)", Changes: library.Outside},
		{Java: "printStackTrace(PrintStream)", Func: printToConsole, Changes: library.Outside},
		{Java: "super.getMessage()", Go: "lang.Message(&$this.Thrown)", Result: library.Nullable, Pure: true},
		{Java: "getStackTrace()", Refusal: "An error has no stack trace in Go. Log the error itself."},
	},
	Overrides: []library.Override{
		{Java: "getMessage()", Name: "GetMessage"},
		{Java: "getLocalizedMessage()", Refusal: "Override getMessage instead."},
		{Java: "getCause()", Refusal: "Pass the cause to the constructor of the superclass."},
	},
}

// row returns the row of a class. Its field "class" is how the translator finds the class's variable.
func row(name string) library.Class {
	class := "lang." + name[strings.LastIndexByte(name, '.')+1:]
	if name == outputExists {
		class = "lang.OutputExistsException"
	}
	return library.Class{
		Java: name, Go: "error", Kind: library.Interface, Extensible: true, Embed: "lang.Thrown", Text: "lang.Describe($this)",
		Fields: []library.Field{{Java: "class", Go: class}},
		Methods: []library.Method{
			{Java: "new(*)", Func: construct(class), Pure: true, Fresh: true, Keeps: library.Args, Calls: library.Args},
			{Java: "super(*)", Func: initialize, Changes: library.This, Keeps: library.Args, Calls: library.Args},
		},
	}
}

// A shape says what a constructor's arguments are.
type shape int

const (
	other shape = iota
	nothing
	message
	cause
	messageAndCause
)

func shapeOf(m *tree.Method) shape {
	isMessage := func(i int) bool { return m.Params[i].Type.IsString() }
	isCause := func(i int) bool { return m.Params[i].Type.Extends("java.lang.Throwable") }
	switch n := len(m.Params); {
	case n == 0:
		return nothing
	case n == 1 && isMessage(0), m.Class.Name == "java.text.ParseException":
		return message
	case n == 1 && isCause(0):
		return cause
	case n == 2 && isMessage(0) && isCause(1):
		return messageAndCause
	}
	return other
}

func construct(class string) func(library.Call) (library.Method, error) {
	return func(call library.Call) (library.Method, error) {
		args, shape := call.Args(), shapeOf(call.Method())
		if call.Method().String() == "java.lang.AssertionError.new(Object)" && args[0].Type().IsString() {
			return library.Method{Go: class + ".New(${1:text})"}, nil
		}
		nullable := len(args) > 0 && call.MayBeNull(args[0])
		switch {
		case shape == nothing:
			return library.Method{Go: class + ".From(nil)"}, nil
		case shape == cause:
			return library.Method{Go: class + ".From(${1:nullable})"}, nil
		case shape == message && nullable:
			return library.Method{Go: class + ".Of(${1:nullable}, nil)"}, nil
		case shape == message:
			return library.Method{Go: class + ".New($1)"}, nil
		case shape == messageAndCause && nullable:
			return library.Method{Go: class + ".Of(${1:nullable}, ${2:nullable})"}, nil
		case shape == messageAndCause:
			return library.Method{Go: class + ".Wrap($1, ${2:nullable})"}, nil
		}
		return otherConstructor, nil
	}
}

func initialize(call library.Call) (library.Method, error) {
	switch shapeOf(call.Method()) {
	case nothing:
		return library.Method{}, nil
	case message:
		return library.Method{Go: "$this.Thrown.Message = ${1:nullable}"}, nil
	case cause:
		return library.Method{Go: "$this.Thrown.Message, $this.Thrown.Cause = lang.MessageFrom(${1:nullable}), ${1:nullable}"}, nil
	case messageAndCause:
		return library.Method{Go: "$this.Thrown.Message, $this.Thrown.Cause = ${1:nullable}, ${2:nullable}"}, nil
	}
	return otherConstructor, nil
}

var otherConstructor = library.Method{Refusal: "Use a constructor that takes a message, a cause or both."}

func printToConsole(call library.Call) (library.Method, error) {
	if stream, ok := call.Args()[0].(*tree.Field); ok && stream.Var.Class.Name == "java.lang.System" {
		return library.Method{Go: "fmt.Fprintln(os.Std" + stream.Var.Name + ", $this)"}, nil
	}
	return library.Method{Refusal: "An error has no stack trace in Go. Print the error itself."}, nil
}
