package stream_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

func ExampleReader() {
	in := stream.NewByteArrayInput([]byte("caf\xe9\r\nth\xe9"))
	reader := stream.NewReader(in, lang.ISO88591)
	for {
		line, ok, err := reader.ReadLine()
		if !ok || err != nil {
			break
		}
		fmt.Println(line)
	}
	// Output:
	// café
	// thé
}

func ExampleOutput_DataOutput() {
	array := stream.NewByteArrayOutput()
	array.DataOutput().WriteInt(258)
	fmt.Printf("%v %d\n", array.DataOutput().Flush(), array.Bytes())

	in := stream.NewByteArrayInput(array.Bytes()).DataInput()
	fmt.Println(in.ReadInt(), in.ReadInt(), lang.EOFException.IsInstance(in.Err()))
	// Output:
	// <nil> [0 0 1 2]
	// 258 0 true
}
