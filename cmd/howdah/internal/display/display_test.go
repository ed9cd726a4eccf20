package display_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
)

// show returns data as text and as JSON, by a field list.
func show(list, data string) (text, asJSON []byte, err error) {
	fields, err := display.ParseFieldList(list)
	if err != nil {
		return nil, nil, err
	}
	value, err := display.NewDecoder("Bean", fields, func(string) {}).Decode([]byte(data))
	if err != nil {
		return nil, nil, err
	}
	return display.AppendText(nil, value, 0), display.AppendJSON(nil, value, 0), nil
}

const (
	one = "\x00\x00\x00\x01"
	two = "\x00\x00\x00\x02"
)

var samples = []struct{ list, data, text, json string }{
	{"int", one, "1", `1`},
	{"n:int", one, "1", `{"n":1}`},
	{" a : Boolean , byte,short ", "\x01\xff\x01\x00", "true\t-1\t256", `{"a":true,"2":-1,"3":256}`},
	{"long,vint,vlong", "\x7f\xff\xff\xff\xff\xff\xff\xff\x8e\x01\x00\xff", "9223372036854775807\t256\t-1", `{"1":9223372036854775807,"2":256,"3":-1}`},
	{"float,float,double", "\x4b\x18\x96\x80\x7f\xc0\x00\x00\xff\xf0\x00\x00\x00\x00\x00\x00", "1.0E7\tNaN\t-Infinity", `{"1":1.0E7,"2":"NaN","3":"-Infinity"}`},
	{"text", "\x08\"\\\t\n\r\x01\xe4\xb8", "\"\\\t\n\r\x01\ufffd", `"\"\\\t\n\r\u0001` + "\ufffd\""},
	{"utf,string,utf8,char", "\x00\x02\xc0\x80" + one + "s\x00\x01u\x4e\x2d", "\x00\ts\tu\t中", `{"1":"\u0000","2":"s","3":"u","4":"中"}`},
	{"bytes,hex", two + "\x00\xff\x10\x20", "00 ff\t10 20", `{"1":"00ff","2":"1020"}`},
	{"md5", strings.Repeat("\xab", 16), strings.Repeat("ab", 16), `"` + strings.Repeat("ab", 16) + `"`},
	{"array(text)", two + "\x01a\x00", "[a, ]", `["a",""]`},
	{"at:(x:byte,y:byte),array(k:byte)", "\x01\x02" + one + "\x03", "{x=1, y=2}\t[{k=3}]", `{"at":{"x":1,"y":2},"2":[{"k":3}]}`},
	{"twodarray(byte)", two + two + "\x00\x00\x00\x00\x01\x02", "[[1, 2], []]", `[[1,2],[]]`},
	{"array(generic(text,n:byte))", two + "\x01\x07\x00\x01a", "[{n=7}, a]", `[{"n":7},"a"]`},
	{"map", "\x00" + two + "\x8c\x01a\x89\x8c\x01b\x8e\x05", "{a=(null), b=5}", `{"a":null,"b":5}`},
	{"map", "\x00" + two + "\x8c\x011\x89\x8e\x01\x89", "{1=(null), 1=(null)}", `[{"key":"1","value":null},{"key":1,"value":null}]`},
	{"sortedmap", "\x00" + one + "\x8e\x05\x82\x00", "{5=false}", `{"5":false}`},
	{"object,object", "\x00\x05float\x7f\x80\x00\x00\x00\x04char\x00\x22", "OW[class=float,value=Infinity]\tOW[class=char,value=\"]", `{"1":"Infinity","2":"\""}`},
	{"object", "\x00\x01X\x00\x01Y", "00 01 58 00 01 59", `"000158000159"`},
}

func TestFieldLists(t *testing.T) {
	for _, s := range samples {
		if text, asJSON, err := show(s.list, s.data); string(text) != s.text || string(asJSON) != s.json {
			t.Errorf("%s: got %q and %s, %v; want %q and %s", s.list, text, asJSON, err, s.text, s.json)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, test := range []struct{ list, data, want string }{
		{"", "", "want a type"},
		{"a:int,b:integer", "", `after "a:int,b:integer": want a type`},
		{"int,", "", "want a type"},
		{"array", "", "want a type"},
		{"array(int", "", "closing bracket"},
		{"int)", "", `after "int": want a comma`},
		{"a:int,a:int", "", `two fields are named "a"`},
		{"2:int,int", "", "neither empty nor a number"},
		{strings.Repeat("(", 1000), "", "nest more than"},

		{"long", one, `cannot read Bean as "long"`},
		{"short", one, "2 of its 4 bytes are left over"},
		{"array(byte)", "\x7f\xff\xff\xff", "a count of 2147483647"},
		{"array(hex)", two + "ab", "found 1 of 2 elements"},
		{"twodarray(byte)", one + "\xff\xff\xff\xff", "a count of -1"},
		{"generic(int)", "\x01" + one, "type number 1"},
	} {
		if _, _, err := show(test.list, test.data); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%.20s: got %v, want %q", test.list, err, test.want)
		}
	}
}

func TestSimpleValuesDoNotAllocate(t *testing.T) {
	for class, data := range map[string][]byte{"Text": []byte("\x02é"), "DoubleWritable": []byte("12345678"), "Unknown": {1, 2}} {
		decoder := display.NewDecoder("org.apache.hadoop.io."+class, nil, func(string) {})
		line := make([]byte, 0, 100)
		if allocs := testing.AllocsPerRun(5, func() {
			value, err := decoder.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			line = display.AppendJSON(display.AppendText(line[:0], value, 0), value, 0)
		}); allocs != 0 {
			t.Errorf("%s: %v allocations", class, allocs)
		}
	}
}

// FuzzFieldList checks that any list gives valid output on any data, or an error.
func FuzzFieldList(f *testing.F) {
	for _, s := range samples {
		f.Add(s.list, s.data)
	}
	f.Fuzz(func(t *testing.T, list, data string) {
		text, asJSON, err := show(list, data)
		if err == nil && (!json.Valid(asJSON) || !utf8.Valid(asJSON) || bytes.ContainsAny(asJSON, "\n\r") || bytes.Contains(text, []byte("(PANIC="))) {
			t.Errorf("got %q and %q", text, asJSON)
		}
	})
}
