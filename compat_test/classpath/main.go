// Classpath prints the class path of the Hadoop that the tests compare with, and
// fetches it if need be. Its arguments name directories of compat_test whose
// jars go first.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func main() {
	extras, err := hadoop.ExtraClassPath(os.Args[1:]...)
	if err != nil {
		log.Fatal(err)
	}
	installation, err := hadoop.Install("")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(append(extras, installation.Jars), string(os.PathListSeparator)))
}
