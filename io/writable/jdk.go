package writable

import (
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
)

// floatPrinter is a type whose text can hold floats.
type floatPrinter interface {
	// stringOn is String with the digits of a JDK.
	stringOn(jdk javafmt.JDK) string
}

func init() { jdktext.Register(floatPrinter.stringOn) }

// toString stands in for Java's, which every object has.
func toString(w Writable, jdk javafmt.JDK) string { return jdktext.String(w, jdk) }
