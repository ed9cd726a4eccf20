package avrodriver

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/driver"
)

// The classes of [Key] and [Value].
var (
	KeyClass   = lang.ClassNamed(wrapper.KeyClass)
	ValueClass = lang.ClassNamed(wrapper.ValueClass)
)

func set(job *driver.Job, setter func(*conf.Configuration, *avro.Schema), s *Schema) {
	setter(job.Configuration(), avro.MustParseSchema(s.String()))
}

// SetInputKeySchema is AvroJob.setInputKeySchema.
func SetInputKeySchema(job *driver.Job, s *Schema) { set(job, avrojob.SetInputKeySchema, s) }

// SetInputValueSchema is AvroJob.setInputValueSchema.
func SetInputValueSchema(job *driver.Job, s *Schema) { set(job, avrojob.SetInputValueSchema, s) }

// SetMapOutputKeySchema is AvroJob.setMapOutputKeySchema. It also sets the class of the keys, and both comparators.
func SetMapOutputKeySchema(job *driver.Job, s *Schema) {
	job.SetMapOutputKeyClass(KeyClass)
	set(job, avrojob.SetMapOutputKeySchema, s)
}

// SetMapOutputValueSchema is AvroJob.setMapOutputValueSchema. It also sets the class of the values.
func SetMapOutputValueSchema(job *driver.Job, s *Schema) {
	job.SetMapOutputValueClass(ValueClass)
	set(job, avrojob.SetMapOutputValueSchema, s)
}

// SetOutputKeySchema is AvroJob.setOutputKeySchema. It also sets the class of the keys.
func SetOutputKeySchema(job *driver.Job, s *Schema) {
	job.SetOutputKeyClass(KeyClass)
	set(job, avrojob.SetOutputKeySchema, s)
}

// SetOutputValueSchema is AvroJob.setOutputValueSchema. It also sets the class of the values.
func SetOutputValueSchema(job *driver.Job, s *Schema) {
	job.SetOutputValueClass(ValueClass)
	set(job, avrojob.SetOutputValueSchema, s)
}

// SetDataModelClass is AvroJob.setDataModelClass. The class is GenericData, SpecificData or ReflectData.
func SetDataModelClass(job *driver.Job, class *lang.Class) {
	job.Configuration().Set(dataModelKey, class.Name())
}

// SchemaIn returns the schema that a setting holds, or nil.
//
// Java: AvroJob.getInputKeySchema and its like.
func SchemaIn(c *conf.Configuration, setting string) *Schema {
	if json := lang.Must(c.Get(setting, "")); json != "" {
		return ParseSchema(json)
	}
	return nil
}
