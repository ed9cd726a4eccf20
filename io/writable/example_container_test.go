package writable_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
)

// Tags is a subclass of ArrayWritable whose constructor calls super(Text.class).
type Tags struct {
	writable.Array[writable.Text, *writable.Text]
}

func (Tags) JavaClass() string { return "com.example.TagsWritable" }

// Cell is a subclass of GenericWritable.
type Cell struct{ writable.Generic[Cell] }

func (Cell) JavaClass() string { return "com.example.CellWritable" }

func (Cell) Types() []writable.Writable {
	return []writable.Writable{new(writable.Text), new(writable.Long), new(Cell)}
}

func ExampleArray() {
	tags := Tags{[]writable.Text{writable.Text("a"), writable.Text("b")}}
	var out writable.DataOutput
	tags.Write(&out)
	fmt.Printf("%s of %d: % x\n", tags.JavaClass(), len(tags.Array), out.Bytes())
	// Output: com.example.TagsWritable of 2: 00 00 00 02 01 61 01 62
}

func ExampleGeneric() {
	var (
		in   writable.DataInput
		cell Cell
	)
	in.Reset([]byte{1, 0, 0, 0, 0, 0, 0, 0, 42})
	cell.ReadFields(&in)
	switch value := cell.Value.(type) {
	case *writable.Text:
		fmt.Println("the text", value)
	case *writable.Long:
		fmt.Println("the number", value)
	}
	// Output: the number 42
}

func ExampleMap() {
	var m writable.Map
	m.Put(new(writable.Text("b")), new(writable.Int(1)))
	m.Put(new(writable.Text("a")), new(writable.Double(2)))
	fmt.Println(m, m.Get(new(writable.Text("b"))), m.Get(new(writable.Text("c"))))
	// Output: {a=2.0, b=1} 1 <nil>
}

func ExampleSortedMap() {
	var m writable.SortedMap
	for _, year := range []writable.Int{1951, 1949} {
		if err := m.Put(&year, new(writable.Null)); err != nil {
			fmt.Println(err)
		}
	}
	for year := range m.All() {
		fmt.Println(year)
	}
	// Output:
	// 1949
	// 1951
}

func ExampleObject() {
	fmt.Println(writable.Object{Value: int32(5)}, writable.Object{DeclaredClass: "java.lang.String"})
	// Output: OW[class=int,value=5] OW[class=class java.lang.String,value=null]
}

func ExampleRegister() {
	writable.Register[Tags]()

	for _, class := range []string{"com.example.TagsWritable", "com.example.Other"} {
		value, err := writable.New(class)
		fmt.Printf("%T, %v\n", value, err)
	}
	// Output:
	// *writable_test.Tags, <nil>
	// <nil>, writable: no type is registered for the class "com.example.Other"
}
