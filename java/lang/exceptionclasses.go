package lang

import "strings"

// The exception classes of the JDK and of Hadoop.
var (
	Throwable                       = libraryClass("java.lang.Throwable", nil)
	Error                           = libraryClass("java.lang.Error", Throwable)
	AssertionError                  = libraryClass("java.lang.AssertionError", Error)
	Exception                       = libraryClass("java.lang.Exception", Throwable)
	CloneNotSupportedException      = libraryClass("java.lang.CloneNotSupportedException", Exception)
	InterruptedException            = libraryClass("java.lang.InterruptedException", Exception)
	ReflectiveOperationException    = libraryClass("java.lang.ReflectiveOperationException", Exception)
	ClassNotFoundException          = libraryClass("java.lang.ClassNotFoundException", ReflectiveOperationException)
	IllegalAccessException          = libraryClass("java.lang.IllegalAccessException", ReflectiveOperationException)
	InstantiationException          = libraryClass("java.lang.InstantiationException", ReflectiveOperationException)
	URISyntaxException              = libraryClass("java.net.URISyntaxException", Exception)
	ParseException                  = libraryClass("java.text.ParseException", Exception)
	GeneralSecurityException        = libraryClass("java.security.GeneralSecurityException", Exception)
	NoSuchAlgorithmException        = libraryClass("java.security.NoSuchAlgorithmException", GeneralSecurityException)
	IOException                     = libraryClass("java.io.IOException", Exception)
	EOFException                    = libraryClass("java.io.EOFException", IOException)
	FileNotFoundException           = libraryClass("java.io.FileNotFoundException", IOException)
	UnsupportedEncodingException    = libraryClass("java.io.UnsupportedEncodingException", IOException)
	UTFDataFormatException          = libraryClass("java.io.UTFDataFormatException", IOException)
	MalformedURLException           = libraryClass("java.net.MalformedURLException", IOException)
	CharacterCodingException        = libraryClass("java.nio.charset.CharacterCodingException", IOException)
	ChecksumException               = libraryClass("org.apache.hadoop.fs.ChecksumException", IOException)
	InvalidJobConfException         = libraryClass("org.apache.hadoop.mapred.InvalidJobConfException", IOException)
	FileAlreadyExistsException      = libraryClass("org.apache.hadoop.fs.FileAlreadyExistsException", IOException)
	OutputExistsException           = libraryClass("org.apache.hadoop.mapred.FileAlreadyExistsException", IOException)
	InvalidInputException           = libraryClass("org.apache.hadoop.mapreduce.lib.input.InvalidInputException", IOException)
	RuntimeException                = libraryClass("java.lang.RuntimeException", Exception)
	ArithmeticException             = libraryClass("java.lang.ArithmeticException", RuntimeException)
	ClassCastException              = libraryClass("java.lang.ClassCastException", RuntimeException)
	IllegalStateException           = libraryClass("java.lang.IllegalStateException", RuntimeException)
	NegativeArraySizeException      = libraryClass("java.lang.NegativeArraySizeException", RuntimeException)
	NullPointerException            = libraryClass("java.lang.NullPointerException", RuntimeException)
	UnsupportedOperationException   = libraryClass("java.lang.UnsupportedOperationException", RuntimeException)
	UncheckedIOException            = libraryClass("java.io.UncheckedIOException", RuntimeException)
	ConcurrentModificationException = libraryClass("java.util.ConcurrentModificationException", RuntimeException)
	EmptyStackException             = libraryClass("java.util.EmptyStackException", RuntimeException)
	NoSuchElementException          = libraryClass("java.util.NoSuchElementException", RuntimeException)
	InputMismatchException          = libraryClass("java.util.InputMismatchException", NoSuchElementException)
	IndexOutOfBoundsException       = libraryClass("java.lang.IndexOutOfBoundsException", RuntimeException)
	ArrayIndexOutOfBoundsException  = libraryClass("java.lang.ArrayIndexOutOfBoundsException", IndexOutOfBoundsException)
	StringIndexOutOfBoundsException = libraryClass("java.lang.StringIndexOutOfBoundsException", IndexOutOfBoundsException)
	IllegalArgumentException        = libraryClass("java.lang.IllegalArgumentException", RuntimeException)
	InvalidParameterException       = libraryClass("java.security.InvalidParameterException", IllegalArgumentException)
	NumberFormatException           = libraryClass("java.lang.NumberFormatException", IllegalArgumentException)
	IllegalFormatException          = libraryClass("java.util.IllegalFormatException", IllegalArgumentException)
	PatternSyntaxException          = libraryClass("java.util.regex.PatternSyntaxException", IllegalArgumentException)
	LimitExceededException          = libraryClass("org.apache.hadoop.mapreduce.counters.LimitExceededException", RuntimeException)
	DateTimeException               = libraryClass("java.time.DateTimeException", RuntimeException)
	DateTimeParseException          = libraryClass("java.time.format.DateTimeParseException", DateTimeException)
)

// These are the further classes that Howdah's errors have. No code can name them.
var (
	_ = libraryClass("java.time.temporal.UnsupportedTemporalTypeException", DateTimeException)
	_ = libraryClass("java.time.zone.ZoneRulesException", DateTimeException)
	_ = libraryClass("java.util.DuplicateFormatFlagsException", IllegalFormatException)
	_ = libraryClass("java.util.FormatFlagsConversionMismatchException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatArgumentIndexException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatCodePointException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatConversionException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatFlagsException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatPrecisionException", IllegalFormatException)
	_ = libraryClass("java.util.IllegalFormatWidthException", IllegalFormatException)
	_ = libraryClass("java.util.MissingFormatArgumentException", IllegalFormatException)
	_ = libraryClass("java.util.MissingFormatWidthException", IllegalFormatException)
	_ = libraryClass("java.util.UnknownFormatConversionException", IllegalFormatException)
)

// libraryClasses holds the classes above by their binary names, and by their simple names, of which the first counts.
var libraryClasses = map[string]*ExceptionClass{}

func libraryClass(name string, super *ExceptionClass) *ExceptionClass {
	class := NewExceptionClass(name, super)
	libraryClasses[name] = class
	if simple := name[strings.LastIndexByte(name, '.')+1:]; libraryClasses[simple] == nil {
		libraryClasses[simple] = class
	}
	return class
}
