// Package date gives the answers of Java's Date, TimeZone, GregorianCalendar and
// SimpleDateFormat. Package javatime, below this one, does the same for java.time.
//
// Go's package time reads a time in a gap or an overlap of summer time differently, refuses
// what Java reads leniently, has no Julian calendar, and takes its zones from the machine.
// This package carries Java's zones, from release 2025a of the time zone database, and
// the English names of JDK 17.
//
// # The default zone
//
// As in a JVM, the default zone is that of the option -Duser.timezone, or else of the variable
// TZ, or else of the machine. The option is read from HADOOP_OPTS, HADOOP_CLIENT_OPTS and
// JAVA_TOOL_OPTIONS, and in a task on YARN from the task's java opts.
//
// # Static fields
//
// A [SimpleDateFormat] or a [Calendar] that is made while no task runs, as a package-level one is, takes the default
// zone when it is first used, as Java loads a class when that is needed. So [SetDefaultTimeZone] in init or main is early enough.
//
// While tasks run, such a value counts as shared by them. They can format, parse and read it. What would make one task's
// output depend on another panics: to change it, and to rely on a format's zone once it has parsed the name of
// another. For that, give each task a Clone, or make the value in the task. Those act just as Java's do.
//
// # Exceptions
//
// Where Java throws an exception because of a text or a pattern, a function returns an error
// with Java's message. A [Calendar] that is not lenient panics when a wrong date is read from
// it, unless you first ask [Calendar.Complete] for the error.
package date

import "github.com/howdah-mr/howdah/java/date/internal/words"

// Locale chooses the names of months, days, eras and zones. In each, weeks start on
// Sunday, and week 1 is the one that has 1 January.
//
// Java: java.util.Locale.
type Locale uint8

const (
	// English is Locale.US and Locale.ENGLISH. It is also Locale.ROOT as JDK 8 has it.
	English = Locale(words.English)
	// Root is Locale.ROOT as JDK 17 has it. Its months and days have only short names,
	// and its eras are BCE and CE.
	Root = Locale(words.Root)
)
