package lang_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/java/lang"
)

func ExampleClass() {
	class := lang.ClassNamed("com.example.Outer$Inner").WithConstructor(func() (any, error) { return "an object", nil })
	object, err := lang.ClassForName("com.example.Outer$Inner").NewInstance()
	fmt.Println(class.SimpleName(), class.CanonicalName().Get(), object, err)
	// Output: Inner com.example.Outer.Inner an object <nil>
}

func ExampleEnum() {
	type color struct{ lang.Enum }
	red, green := &color{lang.NewEnum("x.Color", "RED", 0)}, &color{lang.NewEnum("x.Color", "GREEN", 1)}
	found, _ := lang.EnumValueOf("x.Color", []*color{red, green}, "GREEN")
	fmt.Println(found, found == green, lang.CompareEnums(red, green))
	// Output: GREEN true -1
}

func TestWhatClassCannotTellIsUnsupported(t *testing.T) {
	type nameless struct{ _ int }
	for name, use := range map[string]func(){
		"an unknown name":   func() { lang.ClassForName("com.example.Unknown") },
		"no constructor":    func() { _, _ = lang.ClassNamed("com.example.Abstract").NewInstance() },
		"no JavaClass":      func() { lang.ClassOf(&nameless{}).Name() },
		"a generic pointer": func() { lang.ClassOf(&lang.Nullable[string]{}) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
					t.Errorf("got the panic %v, want one that is unsupported", err)
				}
			}()
			use()
		})
	}
}

func TestFailedInitializerFailsEachUse(t *testing.T) {
	runs := 0
	cause := lang.IllegalStateException.New("broken")
	initialize := lang.Initializer("x.Broken", func() {
		runs++
		lang.Throw(cause)
	})
	for range 2 {
		func() {
			defer func() {
				if text := fmt.Sprint(recover()); !strings.Contains(text, cause.Error()) {
					t.Errorf("got the panic %q, want one that names %v", text, cause)
				}
			}()
			t.Errorf("a catch clause got %v", lang.Try(func() error { return lang.After(initialize, error(nil)) }))
		}()
	}
	if runs != 1 {
		t.Errorf("it ran %d times, want once", runs)
	}
}
