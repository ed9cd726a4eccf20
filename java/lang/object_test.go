package lang_test

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

func ExampleNullable() {
	cities := collection.NewHashMap[string, string]()
	cities.Put("FR", "Paris")
	known, unknown := lang.NullableOf(cities.Get("FR")), lang.NullableOf(cities.Get("XX"))
	fmt.Println(known.Get(), unknown.IsNull(), unknown.Or("nowhere"))
	// Output: Paris true nowhere
}

func ExampleEquals() {
	fmt.Println(lang.Equals(new(writable.Text("a")), new(writable.Text("a"))))
	fmt.Println(lang.Equals(int32(1), int64(1)), lang.Equals(math.NaN(), math.NaN()))
	// Output:
	// true
	// false true
}

func TestExceptionsOfNullsAndCasts(t *testing.T) {
	for name, c := range map[string]struct {
		run  func()
		want *lang.ExceptionClass
	}{
		"Get":           {func() { lang.Nullable[string]{}.Get() }, lang.NullPointerException},
		"NotNull":       {func() { lang.NotNull[*int](nil) }, lang.NullPointerException},
		"NotNullArray":  {func() { lang.NotNullArray([]int(nil)) }, lang.NullPointerException},
		"CompareTo":     {func() { lang.CompareTo("a", int32(1)) }, lang.ClassCastException},
		"Cast":          {func() { lang.Cast[*writable.Text]("a") }, lang.ClassCastException},
		"CastException": {func() { _ = lang.CastException(lang.IOException.New(""), lang.NullPointerException) }, lang.ClassCastException},
		"NewMatrix":     {func() { lang.NewMatrix[int32](0, -1) }, lang.NegativeArraySizeException},
	} {
		if err := lang.Try(func() error { c.run(); return nil }); !c.want.IsInstance(err) {
			t.Errorf("%s throws %v, want %s", name, err, c.want.Name())
		}
	}
}

func TestWhatGoCannotTell(t *testing.T) {
	type anonymous struct{ _ int }
	for name, run := range map[string]func(){
		"a null element":        func() { lang.RequireElements(make([]lang.Nullable[string], 1)) },
		"equal strings":         func() { lang.Same("a", "a") },
		"empty arrays":          func() { lang.Same([]int32{}, []int32{}) },
		"a hash by address":     func() { lang.HashCode(new(anonymous)) },
		"a text with address":   func() { lang.ToString(new(anonymous), 17) },
		"a Go enum":             func() { lang.ToString(time.Second, 17) },
		"half a surrogate pair": func() { lang.CharString(0xd800) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
					t.Errorf("got %v", err)
				}
			}()
			_ = lang.Try(func() error { run(); return nil })
		})
	}
}

func TestNilStaysNil(t *testing.T) {
	var text *writable.Text
	if lang.Upcast[writable.Writable](text) != nil || lang.AsObject(text) != nil || lang.AsObject([]byte(nil)) != nil ||
		lang.Cast[*writable.Text](nil) != nil || !lang.CastNullable[string](nil).IsNull() || lang.NullableElements[string](nil) != nil {
		t.Error("null became an object")
	}
}
