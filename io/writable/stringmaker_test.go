package writable_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

func TestStringsOutliveLaterReads(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var out writable.DataOutput
	var inputs [2]writable.DataInput
	var got, want []string
	for range 20_000 {
		s := strings.Repeat(string([]rune("abcdé\x00😀")[r.IntN(7)]), r.IntN(1<<r.IntN(8)))
		out.Reset(out.Bytes()[:0])
		out.WriteUTF(s)
		out.WriteText(s)
		out.WriteString(s)

		if r.IntN(10) == 0 {
			inputs[1] = inputs[0] // A copy must not overwrite the strings of its original.
		}
		in := &inputs[r.IntN(2)]
		in.Reset(out.Bytes())
		got, want = append(got, in.ReadUTF(), in.ReadText(), in.ReadString()), append(want, s, s, s)
	}
	if !slices.Equal(got, want) {
		t.Error("a string has changed since it was read")
	}
}
