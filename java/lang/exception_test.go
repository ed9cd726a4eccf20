package lang_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
	"github.com/howdah-mr/howdah/java/format"
	"github.com/howdah-mr/howdah/java/lang"
)

func errorOf[T any](_ T, err error) error { return err }

// stopsAsUnsupported reports whether f panics, even under Try, with an error that matches errors.ErrUnsupported.
func stopsAsUnsupported(f func() error) (stopped bool) {
	defer func() {
		err, _ := recover().(error)
		stopped = errors.Is(err, errors.ErrUnsupported)
	}()
	_ = lang.Try(f)
	return false
}

func TestClassOfError(t *testing.T) {
	c := conf.New()
	c.Set("number", "x")
	c.Set("cycle", "${cycle2}")
	c.Set("cycle2", "${cycle}")
	for _, test := range []struct {
		err  error
		want *lang.ExceptionClass
	}{
		{errorOf(java.ParseInt("x")), lang.NumberFormatException},
		{errorOf(decimal.Parse("x")), lang.NumberFormatException},
		{errorOf(java.Substring("a", 2, 3)), lang.StringIndexOutOfBoundsException},
		{errorOf(java.Compile("(")), lang.PatternSyntaxException},
		{errorOf(java.ReplaceAll("a", java.MustCompile("a"), "$")), lang.IllegalArgumentException},
		{errorOf(java.ReplaceAll("a", java.MustCompile("a"), "$1")), lang.IndexOutOfBoundsException},
		{errorOf(format.TryString("%d", "x")), lang.IllegalFormatException},
		{errorOf(c.GetInt("number", 0)), lang.NumberFormatException},
		{errorOf(c.GetInt("cycle", 0)), lang.IllegalStateException},
		{errorOf(os.Open("no such file")), lang.FileNotFoundException},
		{fmt.Errorf("reading: %w", io.ErrUnexpectedEOF), lang.EOFException},
		{errors.New("Error: the disk is full"), lang.IOException},
		{fmt.Errorf("in a task: %w", lang.IllegalStateException.Wrap("outer", io.EOF)), lang.IllegalStateException},
	} {
		if !test.want.IsInstance(test.err) || !lang.Exception.IsInstance(test.err) || lang.InterruptedException.IsInstance(test.err) {
			t.Errorf("%v has the class %s, and not %s", test.err, lang.ClassOfError(test.err).Name(), test.want.Name())
		}
	}
}

func TestTryRecoversWhatTheJVMThrows(t *testing.T) {
	var (
		none     *int
		zero     int
		anything any = "text"
	)
	for want, f := range map[*lang.ExceptionClass]func() any{
		lang.NullPointerException:           func() any { return *none },
		lang.ArithmeticException:            func() any { return 1 / zero },
		lang.ArrayIndexOutOfBoundsException: func() any { return []int{}[zero] },
		lang.NegativeArraySizeException:     func() any { return make([]int, zero-1) },
		lang.ClassCastException:             func() any { return anything.(int32) },
		lang.IllegalArgumentException:       func() any { return java.NewRandom(1).NextIntN(0) },
		lang.EOFException:                   func() any { return lang.Must(0, io.EOF) },
	} {
		err := lang.Try(func() error { f(); return nil })
		if lang.ClassOfError(err) != want {
			t.Errorf("got %v, want a %s", err, want.Name())
		}
	}
}

func TestNothingCatchesWhatJavaWouldNotHaveHad(t *testing.T) {
	outside := errors.New("the disk is full")
	for name, f := range map[string]func() error{
		"a hole":             func() error { lang.Hole("A.java:1", "x();"); return nil },
		"unsupported":        func() error { lang.Unsupported("this"); return nil },
		"a limit":            func() error { return errorOf(decimal.Parse("1e999999999")) },
		"a limit of a match": func() error { return fmt.Errorf("searching: %w", java.ErrMatchLimit) },
		"an unknown class":   func() error { return &writable.UnknownClassError{Class: "a.B"} },
		"a thrown limit":     func() error { lang.Throw(errors.ErrUnsupported); return nil },
		"Howdah's words":     func() error { lang.Message(outside); return nil },
		"words passed on":    func() error { lang.Describe(lang.RuntimeException.From(outside)); return nil },
	} {
		if !stopsAsUnsupported(f) {
			t.Errorf("%s did not stop the program", name)
		}
	}
}

func TestTryLetsOtherPanicsPass(t *testing.T) {
	defer func() {
		if got := recover(); got != "a fault" {
			t.Errorf("the panic is %v", got)
		}
	}()
	_ = lang.Try(func() error { panic("a fault") })
}

func ExampleTry() {
	fields := []string{"a"}
	for _, index := range []int{0, 1} {
		err := lang.Try(func() error {
			_, err := java.ParseInt(fields[index])
			return err
		})
		if lang.NumberFormatException.IsInstance(err) {
			fmt.Println(lang.Describe(err))
		} else {
			fmt.Println(lang.ClassOfError(err).Name())
		}
	}
	// Output:
	// java.lang.NumberFormatException: For input string: "a"
	// java.lang.ArrayIndexOutOfBoundsException
}

func ExampleNewExceptionClass() {
	badLine := lang.NewExceptionClass("com.x.BadLine", lang.IOException)
	err := badLine.New("line 7")
	fmt.Println(lang.IOException.IsInstance(err), err)
	// Output: true com.x.BadLine: line 7
}
