package avrodriver

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
)

var testSchema = ParseSchema(`{"type": "record", "name": "R", "fields": [
	{"name": "s", "type": "string"}, {"name": "n", "type": "long"}, {"name": "b", "type": "bytes"},
	{"name": "a", "type": {"type": "array", "items": ["null", "string", "double"]}},
	{"name": "m", "type": {"type": "map", "values": "int"}}, {"name": "next", "type": ["null", "R"]}]}`)

// FuzzDecode wants a record whose fields are read late to be the one that is read at once.
func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x02a\x06\x02b\x04\x00\x02\x02c\x00\x02\x02k\x08\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var atOnce, late datum.Decoder
		atOnce.Reset(data)
		late.Reset(data)
		want := new(decoder).record(&atOnce, testSchema, nil)
		got := newUnreadFields(new(decoder), testSchema).next(&late)
		if (atOnce.Err() == nil) != (late.Err() == nil) {
			t.Fatalf("the errors are %v and %v", atOnce.Err(), late.Err())
		}
		if atOnce.Err() != nil {
			return
		}
		wantBytes, wantErr := genericModel.encode(nil, testSchema, want)
		gotBytes, gotErr := genericModel.encode(nil, testSchema, got)
		if wantErr != nil || gotErr != nil || !bytes.Equal(gotBytes, wantBytes) {
			t.Errorf("got %v, %v; want %v, %v", got, gotErr, want, wantErr)
		}
	})
}

func TestAFieldThatIsAskedForLateIsTheCurrentOne(t *testing.T) {
	unread := newUnreadFields(new(decoder), testSchema)
	read := func(data string) *Record {
		var d datum.Decoder
		block := []byte(data)
		d.Reset(block)
		defer clear(block)
		return unread.next(&d)
	}
	read("\x02a\x02\x00\x00\x00\x00")
	second := read("\x02b\x04\x00\x00\x00\x00").Get("s").(*Utf8)
	if second.String() != "b" {
		t.Errorf("got %v, want b", second)
	}
	if third := read("\x02c\x06\x00\x00\x00\x00"); third.Get("s") != second || second.String() != "c" || third.Get("n") != int64(3) {
		t.Errorf("got %v, and the old Utf8 is %v", third, second)
	}
}

func TestTheCacheTellsSimilarStringsApart(t *testing.T) {
	var cache stringCache
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		data := bytes.Repeat([]byte{"\x00a"[random.IntN(2)]}, 1+random.IntN(18))
		data[random.IntN(len(data))] = "\x00ab\xff"[random.IntN(4)]
		if got, want := cache.of(data), javafmt.DecodeUTF8(data); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
