package format

import (
	"reflect"

	"github.com/howdah-mr/howdah/io/writable"
)

// Objects returns the arguments as translated code means them. A uint16 is a [Char], and a pointer to
// one of Hadoop's Writables is no number, so it suits only %s, %b and %h.
func Objects(args ...any) []any {
	objects := make([]any, len(args))
	for i, arg := range args {
		if c, isChar := arg.(uint16); isChar {
			arg = Char(c)
		} else if t := reflect.TypeOf(arg); t != nil && t.Kind() == reflect.Pointer && t.Elem().PkgPath() == writables {
			arg = boxed{arg}
		}
		objects[i] = arg
	}
	return objects
}

var writables = reflect.TypeFor[writable.Text]().PkgPath()

// boxed marks an argument that is no number or Boolean in Java, whatever its Go type is.
type boxed struct{ object any }

// appendBoxed is appendArgument for such an argument.
func (s *specifier) appendBoxed(dst []byte, b boxed) ([]byte, error) {
	arg := argument{b.object, reflect.Indirect(reflect.ValueOf(b.object))}
	switch {
	case arg.isNull(), s.conversion == 's', s.conversion == 'h':
		return s.appendArgument(dst, &arg)
	case s.conversion == 'b':
		return s.appendWord(dst, "true"), nil
	}
	return nil, illegal(badArgument, s.letter()+" != "+arg.value.Type().String())
}
