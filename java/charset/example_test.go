package charset_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/charset"
)

func ExampleForName() {
	gbk := charset.ForName("cp936")
	fmt.Println(gbk.Name(), gbk.Decode([]byte{0xc4, 0xe3, 0xba, 0xc3}))
	// Output: GBK 你好
}
