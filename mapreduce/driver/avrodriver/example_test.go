package avrodriver_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
)

func ExampleRecord() {
	schema := avrodriver.BuildRecord("Visit").Required("page", "STRING").Optional("seconds", "LONG").EndRecord()
	visit := avrodriver.NewRecord(schema)
	visit.Put("page", "/home")
	fmt.Println(visit)
	// Output: {"page": "/home", "seconds": null}
}
