package joda_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/java/date/joda"
)

func ExampleFormat_Parse() {
	format, err := joda.ForPattern("dd/MMM/yyyy:HH:mm:ss Z")
	if err != nil {
		log.Fatal(err)
	}
	moment, err := format.Parse("1/jan/1970:01:00:02 +0100")
	fmt.Println(moment.Millis(), err)
	// Output: 2000 <nil>
}
