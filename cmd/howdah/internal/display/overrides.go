package display

import (
	"errors"
	"flag"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
)

// Overrides are the field lists by which a user wants keys and values read. Each
// is nil to go by the class.
type Overrides struct{ Key, Value *FieldList }

// AddFlags defines -key, -value and -class. The last registers its class, so that
// maps can hold it.
func (o *Overrides) AddFlags(flags *flag.FlagSet) {
	flags.Func("key", "", func(s string) (err error) { o.Key, err = ParseFieldList(s); return err })
	flags.Func("value", "", func(s string) (err error) { o.Value, err = ParseFieldList(s); return err })
	flags.Func("class", "", registerClass)
}

func registerClass(definition string) error {
	class, list, ok := strings.Cut(definition, "=")
	if !ok || class == "" {
		return errors.New("want CLASS=FIELDS")
	}
	fields, err := ParseFieldList(list)
	if err == nil {
		writable.RegisterFunc(class, func() writable.Writable { return fields.New(class) })
	}
	return err
}
