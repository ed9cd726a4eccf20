package display_test

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/io/writable"
)

func TestFieldsHaveTheDigitsOfTheChosenJDK(t *testing.T) {
	var out writable.DataOutput
	out.WriteDouble(2e23)
	out.WriteInt(1)         // the length of the array
	out.WriteBoolean(false) // the first type of the generic
	out.WriteFloat(5_049_754_112)
	fields, err := display.ParseFieldList("a:double,b:array(c:generic(float))")
	if err != nil {
		t.Fatal(err)
	}
	value, err := display.NewDecoder("Bean", fields, nil).Decode(out.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := display.AppendText(nil, value, 17), "1.9999999999999998E23\t[{c=5.0497541E9}]"; string(got) != want {
		t.Errorf("the text is %s, want %s", got, want)
	}
	if got, want := display.AppendJSON(nil, value, 17), `{"a":1.9999999999999998E23,"b":[{"c":5.0497541E9}]}`; string(got) != want {
		t.Errorf("the JSON is %s, want %s", got, want)
	}
}
