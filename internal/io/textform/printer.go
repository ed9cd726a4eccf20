package textform

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
)

// Printer makes the text of Writables for one job, whose settings decide the digits of floats.
// The zero value has the default digits.
type Printer struct{ JDK javafmt.JDK }

// NewPrinter returns the Printer of the job that c configures.
func NewPrinter(c *conf.Configuration) (Printer, error) {
	jdk, err := settings.JDK(c)
	return Printer{jdk}, err
}

// Append is the function [Append] with the job's digits.
func (p Printer) Append(buf []byte, w writable.Writable) ([]byte, error) {
	if !p.JDK.IsOld() {
		return Append(buf, w)
	}
	switch w := w.(type) {
	case *writable.Text:
		return append(buf, *w...), nil
	case *writable.Float:
		return p.JDK.AppendFloat(buf, float32(*w)), nil
	case *writable.Double:
		return p.JDK.AppendDouble(buf, float64(*w)), nil
	}
	text, err := Append(buf, w)
	if err != nil {
		return text, err
	}
	return jdktext.Respell(text, len(buf), w, p.JDK), nil
}
