package avrodriver

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/java/lang"
)

// Avro's exceptions.
var (
	AvroRuntimeException     = lang.NewExceptionClass("org.apache.avro.AvroRuntimeException", lang.RuntimeException)
	AvroTypeException        = lang.NewExceptionClass("org.apache.avro.AvroTypeException", AvroRuntimeException)
	UnresolvedUnionException = lang.NewExceptionClass("org.apache.avro.UnresolvedUnionException", AvroRuntimeException)
	AppendWriteException     = lang.NewExceptionClass("org.apache.avro.file.DataFileWriter$AppendWriteException", lang.RuntimeException)
)

// exception returns one whose message is marked as not being Java's.
func exception(class *lang.ExceptionClass, format string, args ...any) error {
	return class.Of(lang.LogMessage(fmt.Errorf(format, args...)), nil)
}

// unsupported returns an error that no translated catch can take.
func unsupported(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errors.ErrUnsupported, fmt.Sprintf(format, args...))
}
