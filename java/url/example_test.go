package url_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/url"
)

func ExampleDecode() {
	fmt.Println(url.Decode("caf%C3%A9+au+lait", "UTF-8"))
	fmt.Println(url.Decode("%D6%D0%CE%C4", "GBK"))
	_, err := url.Decode("100%", "UTF-8")
	fmt.Println(err)
	// Output:
	// café au lait <nil>
	// 中文 <nil>
	// IllegalArgumentException: URLDecoder: Incomplete trailing escape (%) pattern
}

func ExampleEncode() {
	fmt.Println(url.Encode("a b~*é", "UTF-8"))
	// Output: a+b%7E*%C3%A9 <nil>
}

func ExampleNewURL() {
	u, err := url.NewURL("HTTP://example.com:8080/a b?q=1#top")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(u.Protocol(), u.Host(), u.Port(), u.File())
	if ref, present := u.Ref(); present {
		fmt.Println(ref)
	}
	// Output:
	// http example.com 8080 /a b?q=1
	// top
}

func ExampleNewURLFrom() {
	page, err := url.NewURL("http://example.com/docs/guide/start.html")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(url.NewURLFrom(page, "../index.html"))
	// Output: http://example.com/docs/index.html <nil>
}

func ExampleNewURI() {
	u, err := url.NewURI("hdfs://name_node/logs/./a%20b")
	if err != nil {
		fmt.Println(err)
		return
	}
	_, hasHost := u.Host() // A host's name cannot hold an underscore.
	path, _ := u.Normalize().Path()
	fmt.Println(hasHost, path)

	_, err = url.NewURI("/a b")
	fmt.Println(err)
	// Output:
	// false /logs/a b
	// URISyntaxException: Illegal character in path at index 2: /a b
}
