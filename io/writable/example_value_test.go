package writable_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/io/writable"
)

// Flow is the traffic of one phone.
type Flow struct{ Up, Down int64 }

func (Flow) JavaClass() string { return "com.example.Flow" }

func (f Flow) Write(out *writable.DataOutput) {
	out.WriteLong(f.Up)
	out.WriteLong(f.Down)
}

func (f *Flow) ReadFields(in *writable.DataInput) {
	f.Up = in.ReadLong()
	f.Down = in.ReadLong()
}

func ExampleWritable() {
	var out writable.DataOutput
	Flow{Up: 120, Down: 4500}.Write(&out)
	if err := out.Err(); err != nil {
		log.Fatal(err)
	}

	var in writable.DataInput
	in.Reset(out.Bytes())
	var flow Flow
	flow.ReadFields(&in)
	if err := in.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v from %d bytes\n", flow, out.Len())
	// Output: {Up:120 Down:4500} from 16 bytes
}
