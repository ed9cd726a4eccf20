package bloom_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
)

// One job builds a filter and stores its bytes. Another reads them, as from its cache.
func Example() {
	built, err := bloom.New(1000, 7, bloom.MurmurHash)
	if err != nil {
		log.Fatal(err)
	}
	if err := built.Add(bloom.NewKey([]byte("hadoop"))); err != nil {
		log.Fatal(err)
	}
	var out writable.DataOutput
	built.Write(&out)

	filter, err := bloom.Parse[bloom.Filter](out.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(filter.MembershipTest(bloom.NewKey([]byte("hadoop"))))
	fmt.Println(filter.MembershipTest(bloom.NewKey([]byte("spark"))))
	// Output:
	// true <nil>
	// false <nil>
}
