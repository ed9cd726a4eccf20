package jdk

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

func netClasses() []library.Class {
	const malformed, badSyntax = "MalformedURLException", "URISyntaxException"
	return []library.Class{
		{Java: "java.net.URL", Go: "*url.URL", Kind: library.Pointer, Methods: methods(
			pure(namesakes("getProtocol() getHost() getPort() getDefaultPort() getPath() getFile()")),
			pure(giving(library.CommaOK, namesakes("getAuthority() getUserInfo() getQuery() getRef()"))),
			pure(rows{
				{Java: "new(String)", Func: newURL, Throws: malformed},
				{Java: "new(URL,String)", Go: "url.NewURLFrom(${1:nullable}, $2)", Throws: malformed},
				{Java: "toString() toExternalForm()", Go: "$this.String()"},
				{Java: "toURI()", Go: "$this.ToURI()", Throws: badSyntax},
			}),
			rows{
				{Java: "equals(Object) hashCode()", Refusal: "Java looks up the address of the host for this. Use toString()."},
				{Java: "openStream() openConnection(*)", Refusal: "Use package net/http, or a FileSystem.", Blocked: true},
			},
		)},
		{Java: "java.net.URI", Go: "*url.URI", Kind: library.Pointer, Methods: pure(methods(
			namesakes("getPort() isAbsolute() isOpaque() normalize() resolve(URI) hashCode() getSchemeSpecificPart() getRawSchemeSpecificPart()"),
			giving(library.CommaOK, namesakes("getScheme() getAuthority() getRawAuthority() getUserInfo() getRawUserInfo() getHost() "+
				"getPath() getRawPath() getQuery() getRawQuery() getFragment() getRawFragment()")),
			rows{
				{Java: "new(String)", Go: "url.NewURI($1)", Throws: badSyntax},
				{Java: "create(String)", Go: "url.CreateURI($1)", Panics: illegalArgument},
				{Java: "resolve(String)", Go: "$this.Resolve(url.CreateURI($1))", Panics: illegalArgument},
				{Java: "toString()", Go: "$this.String()"},
				signRow("compareTo(URI)", "$this.CompareTo($1)"),
				{Java: "equals(Object)", Go: "lang.Equals($this, ${1:any})"},
			},
		))},
		{Java: "java.net.URLDecoder", Methods: throwing(illegalArgument, formCoding("decode", "url.Decode", illegalArgument))},
		{Java: "java.net.URLEncoder", Methods: formCoding("encode", "url.Encode", "")},
	}
}

func newURL(call library.Call) (row, error) {
	// Null is malformed too.
	return row{Go: "url.NewURL(" + numeral(call) + ")", Throws: "MalformedURLException"}, nil
}

// formCoding returns the overloads of encode or decode. Java has more charsets than Howdah, so an
// unknown name must not become an exception that the program could catch.
func formCoding(method, function, throws string) rows {
	choose := func(call library.Call) (row, error) {
		name := `"UTF-8"`
		if len(call.Args()) == 2 {
			chosen, err := inCharset(name, ".Name()")(call)
			if err != nil {
				return chosen, err
			}
			name = chosen.Go
		}
		template := function + "($1, " + name + ")"
		if throws == "" {
			template = "lang.Must(" + template + ")"
		}
		return row{Go: template, Throws: throws}, nil
	}
	return pure(methods(rows{{Java: fmt.Sprintf("%s(String) %[1]s(String,String) %[1]s(String,Charset)", method), Func: choose}}))
}
