package parquetdriver_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/driver"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/driver/parquetdriver"
)

func Example() {
	job := driver.NewJob(conf.New())
	job.SetOutputFormatClass(parquetdriver.OutputFormat)
	parquetdriver.SetSchema(job, avrodriver.BuildRecord("Line").Required("text", "STRING").EndRecord())
	fmt.Println(avrodriver.SchemaIn(job.Configuration(), "parquet.avro.schema"))
	// Output: {"type":"record","name":"Line","fields":[{"name":"text","type":"string"}]}
}
