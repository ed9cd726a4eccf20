package avro

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// configuring returns the row of a static method that changes the job in its first argument.
func configuring(java, template string) method {
	return method{Java: java, Go: template, Changes: arg1, Panics: "IllegalStateException"}
}

func jobs() []class {
	const newAPI = root + "mapreduce."
	methods := []method{configuring("setDataModelClass(Job,Class)", "avrodriver.SetDataModelClass($1, $2)")}
	for name, setting := range map[string]string{
		"InputKey": "avro.schema.input.key", "InputValue": "avro.schema.input.value",
		"MapOutputKey": "avro.serialization.key.writer.schema", "MapOutputValue": "avro.serialization.value.writer.schema",
		"OutputKey": "avro.schema.output.key", "OutputValue": "avro.schema.output.value",
	} {
		methods = append(methods,
			configuring("set"+name+"Schema(Job,Schema)", "avrodriver.Set"+name+"Schema($1, $2)"),
			giving(library.MayBeNil, pure("get"+name+"Schema(Configuration)", `avrodriver.SchemaIn($1, "`+setting+`")`)))
	}
	rows := []class{
		{Java: newAPI + "AvroJob", Methods: methods},
		{Java: root + "mapred.AvroInputFormat", Fields: literal("avrodriver.WrapperInputFormat")},
		{Java: root + "mapred.AvroOutputFormat", Fields: literal("avrodriver.WrapperOutputFormat")},
		{Java: root + "hadoop.io.AvroKeyComparator"},
	}
	for _, name := range []string{"KeyInputFormat", "KeyValueInputFormat", "KeyOutputFormat", "KeyValueOutputFormat"} {
		rows = append(rows, class{Java: newAPI + "Avro" + name, Fields: literal("avrodriver." + name)})
	}
	return rows
}

func parquet() []class {
	const root = "org.apache.parquet."
	setting := func(name, parameter, setter, key, value string) method {
		return configuring(name+"(Job,"+parameter+")", "$1.Configuration()."+setter+`("parquet.`+key+`", `+value+")")
	}
	var codecs []library.Field
	for _, name := range []string{"UNCOMPRESSED", "SNAPPY", "GZIP", "LZO", "BROTLI", "LZ4", "ZSTD", "LZ4_RAW"} {
		codecs = append(codecs, library.Field{Java: name, Go: `parquet.Codec("` + name + `")`})
	}
	return []class{
		{Java: root + "avro.AvroParquetInputFormat", Fields: literal("parquetdriver.InputFormat"), Methods: []method{
			configuring("setRequestedProjection(Job,Schema)", "parquetdriver.SetRequestedProjection($1, $2)"),
			configuring("setAvroReadSchema(Job,Schema)", "parquetdriver.SetAvroReadSchema($1, $2)"),
		}},
		{Java: root + "avro.AvroParquetOutputFormat", Fields: literal("parquetdriver.OutputFormat"), Methods: []method{
			configuring("setSchema(Job,Schema)", "parquetdriver.SetSchema($1, $2)"),
		}},
		{Java: root + "hadoop.ParquetOutputFormat", Refusal: "Of Parquet's output formats, only AvroParquetOutputFormat is translated. See docs/parquet.md.", Methods: []method{
			setting("setCompression", "CompressionCodecName", "Set", "compression", "string($2)"),
			setting("setBlockSize", "int", "SetInt", "block.size", "${2:int}"),
			setting("setPageSize", "int", "SetInt", "page.size", "${2:int}"),
			setting("setEnableDictionary", "boolean", "SetBoolean", "enable.dictionary", "$2"),
		}},
		{Java: root + "hadoop.metadata.CompressionCodecName", Go: "parquet.Codec", Kind: library.Value, Fields: codecs, Methods: []method{
			pure("name()", "string($this)"), pure("toString()", "string($this)"),
		}},
	}
}
