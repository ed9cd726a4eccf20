package writable_test

import (
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/io/writable"
)

func ExampleText() {
	word := writable.Text("hello")
	fmt.Println(word, word.HashCode())

	// Bytes that are not UTF-8 change only on their way through String.
	gbk := writable.Text("\xc4\xe3\xba\xc3")
	fmt.Printf("%+q\n%+q\n", string(gbk), gbk.String())
	// Output:
	// hello 127791473
	// "\xc4\xe3\xba\xc3"
	// "\ufffd\ufffd\ufffd"
}

func ExampleDouble_String() {
	fmt.Println(writable.Double(100), writable.Double(1e7), writable.Double(0.0001))
	// Output: 100.0 1.0E7 1.0E-4
}

func ExampleDataOutput() {
	var out writable.DataOutput
	out.WriteVInt(256)
	out.WriteText("hi")
	fmt.Printf("% x\n", out.Bytes())
	// Output: 8e 01 00 02 68 69
}

func ExampleDataInput() {
	var in writable.DataInput
	in.Reset([]byte{0, 0, 0, 7, 0, 0})
	first, second := in.ReadInt(), in.ReadInt()
	fmt.Println(first, second, errors.Is(in.Err(), io.ErrUnexpectedEOF))
	// Output: 7 0 true
}
