package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func byteClasses() []library.Class {
	return slices.Concat(charsetClasses(), base64Classes(), digestClasses(), []library.Class{byteBufferClass()})
}

func charsetClasses() []library.Class {
	return []library.Class{
		{
			Java:   "java.nio.charset.StandardCharsets",
			Fields: fields("UTF_8", "lang.UTF8", "ISO_8859_1", "lang.ISO88591", "US_ASCII", "lang.USASCII"),
		},
		{Java: "java.nio.charset.Charset", Go: "lang.Charset", Kind: library.Interface, Methods: pure(methods(rows{
			{Java: "forName(String)", Func: inCharset("lang.UTF8", "")},
			{Java: "defaultCharset()", Go: "lang.UTF8"},
			{Java: "name() displayName() toString()", Go: "$this.Name()"},
			{Java: "equals(Object)", Go: "any($this) == ${1:any}"},
		}))},
	}
}

// inCharset serves a call whose last argument is a charset or its name. It chooses the first template
// for UTF-8, and otherwise the charset followed by the selector.
func inCharset(inUTF8, selector string) chooser {
	return func(call library.Call) (row, error) {
		last := len(call.Args()) - 1
		arg := call.Args()[last]
		name, isConstant := tree.ConstantText(arg)
		if field, ok := arg.(*tree.Field); ok && field.Var.String() == "java.nio.charset.StandardCharsets.UTF_8" {
			name = "UTF-8"
		}
		switch {
		case strings.EqualFold(name, "UTF-8"), strings.EqualFold(name, "UTF8"):
			return row{Go: inUTF8}, nil
		case !arg.Type().IsString():
			return row{Go: operand(last, "") + selector}, nil
		case strings.EqualFold(name, "ISO-8859-1"):
			return row{Go: "lang.ISO88591" + selector}, nil
		case isConstant && strings.HasPrefix(strings.ToUpper(name), "UTF-"):
			return refuse(call, "Convert the text with golang.org/x/text/encoding/unicode.")
		}
		return row{Go: "charset.ForName(" + operand(last, "") + ")" + selector}, nil
	}
}

func base64Classes() []library.Class {
	const encoding = "*base64.Encoding"
	return []library.Class{
		{Java: "java.util.Base64", Methods: pure(methods(rows{
			{Java: "getEncoder() getDecoder()", Go: "base64.StdEncoding"},
			{Java: "getUrlEncoder() getUrlDecoder()", Go: "base64.URLEncoding"},
		}))},
		{Java: "java.util.Base64$Encoder", Go: encoding, Kind: library.Pointer, Methods: fresh(rows{
			{Java: "encodeToString(byte[])", Go: "$this.EncodeToString($1)"},
			{Java: "encode(byte[])", Go: "$this.AppendEncode([]byte{}, $1)"},
			{Java: "withoutPadding()", Go: "$this.WithPadding(base64.NoPadding)"},
		})},
		{Java: "java.util.Base64$Decoder", Go: encoding, Kind: library.Pointer, Methods: throwing(illegalArgument, fresh(rows{
			{Java: "decode(String)", Go: "lang.DecodeBase64($this, $1)"},
			{Java: "decode(byte[])", Go: "lang.DecodeBase64($this, string($1))"},
		}))},
	}
}

func digestClasses() []library.Class {
	const (
		update = "_, _ = $this.Write($1)"
		digest = "${_sum} := $this.Sum(nil)\n$this.Reset()\n${_sum}"
	)
	return []library.Class{
		{Java: "java.security.MessageDigest", Go: "hash.Hash", Kind: library.Interface, Methods: methods(rows{
			{Java: "update(byte[])", Go: update, Changes: this},
			{Java: "update(byte[],int,int)", Go: "_, _ = $this.Write(lang.Part($1, ${2:int}, ${3:int}))", Changes: this},
			{Java: "reset()", Go: "$this.Reset()", Changes: this},
			{Java: "getInstance(String)", Func: newDigest, Pure: true, Fresh: true},
			{Java: "update(byte)", Go: "_, _ = $this.Write([]byte{byte($1)})", Changes: this},
			{Java: "digest()", Go: digest, Changes: this, Fresh: true},
			{Java: "digest(byte[])", Go: update + "\n" + digest, Changes: this, Fresh: true},
			{Java: "getDigestLength()", Go: "$this.Size()", Result: library.Int, Pure: true},
		})},
	}
}

func newDigest(call library.Call) (row, error) {
	name, _ := tree.ConstantText(call.Args()[0])
	template := map[string]string{
		"MD5": "md5.New()", "SHA": "sha1.New()", "SHA1": "sha1.New()", "SHA-1": "sha1.New()", "SHA-224": "sha256.New224()",
		"SHA-256": "sha256.New()", "SHA-384": "sha512.New384()", "SHA-512": "sha512.New()",
	}[strings.ToUpper(name)]
	if template == "" {
		return refuse(call, "Name MD5, SHA-1 or one of SHA-2 by a constant.")
	}
	return row{Go: template}, nil
}

func byteBufferClass() library.Class {
	reads := rows{{Java: "get(int)", Go: "int8($this.GetNumberAt(${1:int}, 1))"}}
	moves := rows{{Java: "get()", Go: "int8($this.GetNumber(1))"}}
	chained := rows{
		{Java: "position(int)", Go: "$this.SetPosition(${1:int})"},
		{Java: "limit(int)", Go: "$this.SetLimit(${1:int})"},
		{Java: "rewind()", Go: "$this.SetPosition(0)"},
		{Java: "flip()", Go: "$this.Flip()"},
		{Java: "clear()", Go: "$this.Clear()"},
		{Java: "get(byte[])", Go: "$this.Get($1, 0, len($1))", Changes: arg1},
		{Java: "get(byte[],int,int)", Go: "$this.Get($1, ${2:int}, ${3:int})", Changes: arg1},
		{Java: "put(byte[])", Go: "$this.Put($1, 0, len($1))"},
		{Java: "put(byte[],int,int)", Go: "$this.Put($1, ${2:int}, ${3:int})"},
		{Java: "put(byte)", Go: "$this.PutNumber(1, int64($1))"},
		{Java: "put(int,byte)", Go: "$this.PutNumberAt(${1:int}, 1, int64($2))"},
	}
	for _, n := range []struct{ name, size, from, to string }{
		{"Short", "2", "int16(%s)", "int64(%s)"},
		{"Char", "2", "uint16(%s)", "int64(%s)"},
		{"Int", "4", "int32(%s)", "int64(%s)"},
		{"Long", "8", "int64(%s)", "%s"},
		{"Float", "4", "math.Float32frombits(uint32(%s))", "int64(lang.FloatToIntBits(%s))"},
		{"Double", "8", "math.Float64frombits(%s)", "lang.DoubleToLongBits(%s)"},
	} {
		keyword := strings.ToLower(n.name)
		reads = append(reads, row{Java: "get" + n.name + "(int)", Go: fmt.Sprintf(n.from, "$this.GetNumberAt(${1:int}, "+n.size+")")})
		moves = append(moves, row{Java: "get" + n.name + "()", Go: fmt.Sprintf(n.from, "$this.GetNumber("+n.size+")")})
		chained = append(chained,
			row{Java: "put" + n.name + "(" + keyword + ")", Go: "$this.PutNumber(" + n.size + ", " + fmt.Sprintf(n.to, "$1") + ")"},
			row{Java: "put" + n.name + "(int," + keyword + ")", Go: "$this.PutNumberAt(${1:int}, " + n.size + ", " + fmt.Sprintf(n.to, "$2") + ")"})
	}
	chained = each(chained, func(m *row) { m.Result, m.Aliases = library.Receiver, this })
	return library.Class{Java: "java.nio.ByteBuffer", Go: "*lang.ByteBuffer", Kind: library.Pointer, Methods: methods(
		panicking("RuntimeException,"+badReplacement, slices.Concat(pure(reads), changing(moves), changing(chained), fresh(rows{
			{Java: "allocate(int)", Go: "lang.AllocateBuffer(${1:int})"},
			{Java: "wrap(byte[])", Go: "lang.WrapBuffer($1, 0, len($1))", Keeps: arg1, Aliases: arg1},
			{Java: "wrap(byte[],int,int)", Go: "lang.WrapBuffer($1, ${2:int}, ${3:int})", Keeps: arg1, Aliases: arg1},
		}))),
		giving(library.Int, pure(namesakes("position() limit() remaining()"))),
		pure(rows{
			{Java: "array()", Go: "$this.Array()", Aliases: this},
			{Java: "arrayOffset()", Go: "0", Result: library.Untyped},
			{Java: "hasArray()", Go: "true"},
			{Java: "capacity()", Go: "len($this.Array())", Result: library.Int},
			{Java: "hasRemaining()", Go: "$this.Remaining() > 0"},
		}),
	)}
}
