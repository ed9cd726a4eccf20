package task

import (
	"fmt"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/conf"
)

// Configure calls the method of that name, if instance has it.
func Configure(instance any, c *conf.Configuration) error {
	hook, ok, err := OptionalMethod[interface {
		Configure(*conf.Configuration) error
	}](instance)
	if ok {
		return hook.Configure(c)
	}
	return err
}

// OptionalMethod returns instance as I, an interface of one method. Go has no
// @Override, so a method that is nearly I's is an error: otherwise it would never
// be called, and nobody would know.
func OptionalMethod[I any](instance any) (hook I, ok bool, err error) {
	if hook, ok = instance.(I); ok || instance == nil {
		return hook, ok, nil
	}
	want, t := reflect.TypeFor[I]().Method(0), reflect.TypeOf(instance)
	if found, ok := SimilarMethod(t, want.Name); ok {
		err = fmt.Errorf("the method %s of %v would never be called: it must be %s", found, t, signature(want))
	} else if found, ok := SimilarMethod(reflect.PointerTo(t), want.Name); ok {
		err = fmt.Errorf("the method %s of %v has a pointer receiver, so the constructor must return a pointer", found, t)
	}
	return hook, false, Permanent(err)
}

// SimilarMethod finds a method of the given name in any case, or of Java's name.
func SimilarMethod(t reflect.Type, name string) (found string, ok bool) {
	for method := range t.Methods() {
		if strings.EqualFold(method.Name, name) || name == "Configure" && method.Name == "SetConf" {
			return method.Name, true
		}
	}
	return "", false
}

// checkedForRun has the types that WarnOfRun has seen.
var checkedForRun sync.Map

// WarnOfRun warns, once for each type, of a method Run that takes an Output and will not be called.
// It is no error, since a program may have a use of its own for such a method.
func WarnOfRun[Output any](instance any, advice string) {
	t := reflect.TypeOf(instance)
	if _, isChecked := checkedForRun.LoadOrStore(t, true); isChecked || t == nil {
		return
	}
	for _, receiver := range []reflect.Type{t, reflect.PointerTo(t)} {
		run, ok := receiver.MethodByName("Run")
		if ok && slices.Contains(slices.Collect(run.Type.Ins()), reflect.TypeFor[Output]()) {
			slog.Warn(fmt.Sprintf("the task does not call the method Run of %v: %s", t, advice))
			return
		}
	}
}

func signature(method reflect.Method) string {
	return method.Name + strings.TrimPrefix(method.Type.String(), "func")
}
