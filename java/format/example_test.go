package format_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/format"
)

// These formats mean nothing to package fmt, and go vet lets them pass.

func ExampleString() {
	fmt.Println(format.String("%-6s|%,12.2f|%(d|%08X", "café", 1234567.675, -5, int32(-2)))
	fmt.Println(format.String("%2$s %1$s %<b", nil, 1e7))
	// Output:
	// café  |1,234,567.68|(5)|FFFFFFFE
	// 1.0E7 null false
}

func ExampleAppend() {
	var out writable.Text // A mapper keeps it from one record to the next.
	out = format.Append(out[:0], "%s\t%05d", writable.Text("apple"), writable.Int(42))
	fmt.Printf("%q\n", out)
	// Output: "apple\t00042"
}

func ExampleTryString() {
	_, err := format.TryString("%d", 1.5)
	fmt.Println(err)
	// Output: IllegalFormatConversionException: d != java.lang.Double (in the format "%d")
}

func ExampleJDK() {
	cluster := format.JDK(17)
	fmt.Println(cluster.String("%s", 2e23), format.String("%s", 2e23))
	// Output: 1.9999999999999998E23 2.0E23
}
