// Package avrodriver has Avro's generic objects, formats and AvroJob, for the jobs of package driver. The code that
// "howdah port" writes calls it. A port by hand is shorter and faster with the structs of package avrojob.
//
// # Datums
//
// A datum is an any that holds what stands for Java's object:
//
//	null                         nil
//	boolean, int, long           bool, int32, int64
//	float, double                float32, float64
//	string                       string or *Utf8
//	bytes                        *lang.ByteBuffer
//	record, enum, fixed          *Record, *EnumSymbol, *Fixed
//	array, map                   *collection.List[any], *collection.HashMap[any, any]
//
// Any other collection or map of package collection can be written too.
//
// As in Java, a job reads a string as a string, unless [SetDataModelClass] has named GenericData, and a [FileReader]
// reads it as a [*Utf8]. A job's readers fill the same record again and again.
//
// Where Java throws an unchecked exception, a function that returns no error panics as [lang.Throw] does.
package avrodriver
