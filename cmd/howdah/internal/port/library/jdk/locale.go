package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const localeAdvice = "Only Locale.US, Locale.ENGLISH and Locale.ROOT are translated, and only as arguments."

func localeClass() library.Class {
	return library.Class{
		Java: "java.util.Locale", Go: "date.Locale", Kind: library.Value, Refusal: localeAdvice,
		Fields:  fields("US", "date.English", "ENGLISH", "date.English", "ROOT", "date.Root"),
		Methods: rows{{Java: "getDefault()", Go: "date.English", Pure: true}},
	}
}

func isLocale(e tree.Expr, names ...string) bool {
	field, ok := e.(*tree.Field)
	return ok && field.Var.Class.Name == "java.util.Locale" && slices.Contains(names, field.Var.Name)
}

func isEnglish(locale tree.Expr) bool {
	call, isCall := locale.(*tree.Call)
	return isLocale(locale, "US", "ENGLISH") || isCall && call.Method.String() == "java.util.Locale.getDefault()"
}

// inEnglish serves a call whose last argument is a locale, and for which even Locale.ROOT may differ.
func inEnglish(template string) chooser {
	return func(call library.Call) (row, error) {
		if !isEnglish(call.Args()[len(call.Args())-1]) {
			return refuse(call, "Pass Locale.US, and set the first day of the week yourself.")
		}
		return row{Go: template}, nil
	}
}

// checkLocales returns statements that evaluate a call's locales and symbols, for a template that has no use for them.
// All that can be translated act alike. But an operand that no template names is dropped, even if it is Locale.GERMANY.
func checkLocales(call library.Call) (statements string) {
	for i, param := range call.Method().Params {
		if !param.Type.Is("java.util.Locale") && !param.Type.Is("java.text.DecimalFormatSymbols") {
			continue
		}
		if arg := call.Args()[i]; !isEnglish(arg) && !isLocale(arg, "ROOT") {
			statements += "_ = " + operand(i, "") + "\n"
		}
	}
	return statements
}

// anyLocale makes a row ignore its locale, as long as that is one of those that are translated.
func anyLocale(m row) row {
	plain := m
	m.Go, m.Func = "", func(call library.Call) (chosen row, err error) {
		if chosen = plain; plain.Func != nil {
			chosen, err = plain.Func(call)
		}
		chosen.Go = checkLocales(call) + chosen.Go
		return chosen, err
	}
	return m
}
