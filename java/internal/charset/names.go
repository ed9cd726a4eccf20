package charset

import (
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"
)

// Each charset is built when it is first used. Its names are those that JDK 17 knows it by, in small letters.
var byName = index([]named{
	{func() *Charset { return new(Charset) }, "utf-8 unicode-1-1-utf-8 utf8"},
	{func() *Charset { return newCharset(ascii) }, "us-ascii 646 ansi_x3.4-1968 ansi_x3.4-1986 ascii ascii7 cp367 csascii default ibm367 iso-ir-6" +
		" iso646-us iso_646.irv:1983 iso_646.irv:1991 us"},
	{iso(charmap.ISO8859_1), "iso-8859-1 819 8859_1 cp819 csisolatin1 ibm-819 ibm819 iso-ir-100 iso8859-1 iso8859_1 iso_8859-1" +
		" iso_8859-1:1987 iso_8859_1 l1 latin1"},
	{iso(charmap.ISO8859_2), "iso-8859-2 8859_2 912 cp912 csisolatin2 ibm-912 ibm912 iso-ir-101 iso8859-2 iso8859_2 iso_8859-2" +
		" iso_8859-2:1987 l2 latin2"},
	{iso(charmap.ISO8859_3), "iso-8859-3 8859_3 913 cp913 csisolatin3 ibm-913 ibm913 iso-ir-109 iso8859-3 iso8859_3 iso_8859-3" +
		" iso_8859-3:1988 l3 latin3"},
	{iso(charmap.ISO8859_4), "iso-8859-4 8859_4 914 cp914 csisolatin4 ibm-914 ibm914 iso-ir-110 iso8859-4 iso8859_4 iso_8859-4" +
		" iso_8859-4:1988 l4 latin4"},
	{iso(charmap.ISO8859_5), "iso-8859-5 8859_5 915 cp915 csisolatincyrillic cyrillic ibm-915 ibm915 iso-ir-144 iso8859-5" +
		" iso8859_5 iso_8859-5 iso_8859-5:1988"},
	{iso(charmap.ISO8859_6), "iso-8859-6 1089 8859_6 arabic asmo-708 cp1089 csisolatinarabic ecma-114 ibm-1089 ibm1089 iso-ir-127" +
		" iso8859-6 iso8859_6 iso_8859-6 iso_8859-6:1987"},
	{iso(charmap.ISO8859_7), "iso-8859-7 813 8859_7 cp813 csisolatingreek ecma-118 elot_928 greek greek8 ibm-813 ibm813 iso-ir-126" +
		" iso8859-7 iso8859_7 iso_8859-7 iso_8859-7:1987 sun_eu_greek"},
	{iso(charmap.ISO8859_8), "iso-8859-8 8859_8 916 cp916 csisolatinhebrew hebrew ibm-916 ibm916 iso-ir-138 iso8859-8 iso8859_8" +
		" iso_8859-8 iso_8859-8:1988"},
	{iso(charmap.ISO8859_9), "iso-8859-9 8859_9 920 cp920 csisolatin5 ibm-920 ibm920 iso-ir-148 iso8859-9 iso8859_9 iso_8859-9" +
		" iso_8859-9:1989 l5 latin5"},
	{iso(charmap.ISO8859_13), "iso-8859-13 8859_13 iso8859-13 iso8859_13 iso_8859-13"},
	{iso(charmap.ISO8859_15), "iso-8859-15 8859_15 923 cp923 csiso885915 csisolatin0 csisolatin9 ibm-923 ibm923 iso8859-15" +
		" iso8859_15 iso8859_15_fdis iso_8859-15 l9 latin-9 latin0 latin9"},
	{plain(charmap.Windows1250), "windows-1250 cp1250 cp5346"},
	{plain(charmap.Windows1251), "windows-1251 ansi-1251 cp1251 cp5347"},
	{plain(charmap.Windows1252), "windows-1252 cp1252 cp5348 ibm-1252 ibm1252"},
	{plain(charmap.Windows1253), "windows-1253 cp1253 cp5349"},
	{plain(charmap.Windows1254), "windows-1254 cp1254 cp5350"},
	{windows1255, "windows-1255 cp1255"},
	{plain(charmap.Windows1256), "windows-1256 cp1256"},
	{plain(charmap.Windows1257), "windows-1257 cp1257 cp5353"},
	{plain(charmap.Windows1258), "windows-1258 cp1258"},
	{plain(charmap.KOI8R), "koi8-r cskoi8r koi8 koi8_r"},
	{gbk, "gbk cp936 windows-936"},
	{gb2312, "gb2312 euc-cn euc_cn euccn gb2312-1980 gb2312-80 x-euc-cn"},
	{eucKR, "euc-kr 5601 cseuckr euc_kr euckr ks_c_5601-1987 ksc5601 ksc5601-1987 ksc5601_1987 ksc_5601"},
	{shiftJIS, "shift_jis csshiftjis ms_kanji shift-jis sjis x-sjis"},
})

type named struct {
	build func() *Charset
	names string
}

func index(charsets []named) map[string]func() *Charset {
	all := map[string]func() *Charset{}
	for _, c := range charsets {
		once := sync.OnceValue(func() *Charset {
			cs := c.build()
			cs.Name, _, _ = strings.Cut(c.names, " ")
			return cs
		})
		for name := range strings.FieldsSeq(c.names) {
			all[name] = once
		}
	}
	return all
}

// Find returns the charset with one of Java's names.
func Find(name string) (*Charset, bool) {
	key := make([]byte, 0, 24)
	for _, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		key = append(key, c)
	}
	if get, found := byName[string(key)]; found {
		return get(), true
	}
	return nil, false
}
