package charset

import (
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"
)

// Each charset is built when it is first used. Its names are in small letters, without hyphens and underscores.
var byName = index(map[string]func() *Charset{
	"utf8":                  func() *Charset { return new(Charset) },
	"usascii ascii":         func() *Charset { return newCharset(ascii) },
	"iso88591 88591 latin1": iso(charmap.ISO8859_1),
	"iso88592 latin2":       iso(charmap.ISO8859_2),
	"iso88593":              iso(charmap.ISO8859_3),
	"iso88594":              iso(charmap.ISO8859_4),
	"iso88595":              iso(charmap.ISO8859_5),
	"iso88596":              iso(charmap.ISO8859_6),
	"iso88597":              iso(charmap.ISO8859_7),
	"iso88598":              iso(charmap.ISO8859_8),
	"iso88599":              iso(charmap.ISO8859_9),
	"iso885913":             iso(charmap.ISO8859_13),
	"iso885915 latin9":      iso(charmap.ISO8859_15),
	"windows1250 cp1250":    plain(charmap.Windows1250),
	"windows1251 cp1251":    plain(charmap.Windows1251),
	"windows1252 cp1252":    plain(charmap.Windows1252),
	"windows1253 cp1253":    plain(charmap.Windows1253),
	"windows1254 cp1254":    plain(charmap.Windows1254),
	"windows1255 cp1255":    windows1255,
	"windows1256 cp1256":    plain(charmap.Windows1256),
	"windows1257 cp1257":    plain(charmap.Windows1257),
	"windows1258 cp1258":    plain(charmap.Windows1258),
	"koi8r":                 plain(charmap.KOI8R),
	"gbk cp936":             gbk,
	"gb2312 euccn":          gb2312,
	"euckr":                 eucKR,
	"shiftjis sjis":         shiftJIS,
})

func index(builders map[string]func() *Charset) map[string]func() *Charset {
	all := map[string]func() *Charset{}
	for names, build := range builders {
		once := sync.OnceValue(build)
		for name := range strings.FieldsSeq(names) {
			all[name] = once
		}
	}
	return all
}

// Find returns the charset with one of Java's names.
func Find(name string) (*Charset, bool) {
	key := make([]byte, 0, 16)
	for _, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			key = append(key, c-'A'+'a')
		} else if c != '-' && c != '_' {
			key = append(key, c)
		}
	}
	if get, found := byName[string(key)]; found {
		return get(), true
	}
	return nil, false
}
