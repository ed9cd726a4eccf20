package java_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java"
)

func ExampleJDK() {
	const bytes = 5_049_754_112
	fmt.Println(java.JDK17.FormatFloat(bytes), java.FormatFloat(bytes))
	fmt.Println(java.JDK8.FormatDouble(2e23), java.JDK21.FormatDouble(2e23))
	// Output:
	// 5.0497541E9 5.049754E9
	// 1.9999999999999998E23 2.0E23
}

func ExamplePow() {
	fmt.Println(java.FormatDouble(java.Pow(10000, 0.75)), java.FormatDouble(java.Log10(1000)))
	// Output: 1000.0 3.0
}

func ExampleParseJDK() {
	for _, text := range []string{"17", "1.8", "1.8.0_392", "21.0.2", "", "1.7", "17.x"} {
		fmt.Println(java.ParseJDK(text))
	}
	// Output:
	// 17 <nil>
	// 8 <nil>
	// 8 <nil>
	// 21 <nil>
	// 0 <nil>
	// 0 "1.7" is no release of Java from 8 on, such as 8, 1.8, 11 or 17
	// 0 "17.x" is no release of Java from 8 on, such as 8, 1.8, 11 or 17
}
