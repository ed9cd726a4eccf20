package mapreduce

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// newRecord returns pointers to a zero key and value.
func newRecord[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]]() task.Record {
	return task.Record{Key: PK(new(K)), Value: PV(new(V))}
}

// fields is the reverse of newRecord.
func fields[K, V any](record task.Record) (*K, *V) {
	return any(record.Key).(*K), any(record.Value).(*V)
}

type configurable interface {
	Configure(*conf.Configuration) error
}

// construct returns a configured instance of a class.
func construct[T any](a *task.Attempt, constructor func() T) (T, error) {
	instance := constructor()
	hook, ok, err := optionalMethod[configurable](instance)
	if ok {
		err = annotate("Configure", hook.Configure(a.Conf))
	}
	return instance, err
}

// runBetweenHooks calls body between the Setup and the Cleanup of an instance.
func runBetweenHooks[K, V any](ctx *Context[K, V], instance any, body func() error) error {
	setup, hasSetup, err := optionalMethod[interface{ Setup(*Context[K, V]) error }](instance)
	if err != nil {
		return err
	}
	cleanup, hasCleanup, err := optionalMethod[interface{ Cleanup(*Context[K, V]) error }](instance)
	if err != nil {
		return err
	}

	a := ctx.attempt
	if hasSetup {
		if err := a.Guard(func() error { return annotate("Setup", setup.Setup(ctx)) }); err != nil {
			return err
		}
	}
	err = a.Guard(body)
	if hasCleanup {
		err = a.Guard(func() error { return annotate("Cleanup", cleanup.Cleanup(ctx)) })
	}
	return err
}

// optionalMethod returns instance as I, an interface of one method. Go has no
// @Override, so a method that is nearly I's is an error: otherwise it would never
// be called, and nobody would know.
func optionalMethod[I any](instance any) (hook I, ok bool, err error) {
	if hook, ok = instance.(I); ok || instance == nil {
		return hook, ok, nil
	}
	want, t := reflect.TypeFor[I]().Method(0), reflect.TypeOf(instance)
	if found, ok := similarMethod(t, want.Name); ok {
		err = fmt.Errorf("the method %s of %v would never be called: it must be %s", found, t, signature(want))
	} else if found, ok := similarMethod(reflect.PointerTo(t), want.Name); ok {
		err = fmt.Errorf("the method %s of %v has a pointer receiver, so the constructor must return a pointer", found, t)
	}
	return hook, false, Permanent(err)
}

// similarMethod finds a method of the given name in any case, or of Java's name.
func similarMethod(t reflect.Type, name string) (found string, ok bool) {
	for method := range t.Methods() {
		if strings.EqualFold(method.Name, name) || name == "Configure" && method.Name == "SetConf" {
			return method.Name, true
		}
	}
	return "", false
}

func signature(method reflect.Method) string {
	return method.Name + strings.TrimPrefix(method.Type.String(), "func")
}

// checkReceivers refuses a ReadFields that would fill a copy and leave all zero.
func checkReceivers(record task.Record) error {
	for _, field := range []writable.Writable{record.Key, record.Value} {
		t := reflect.TypeOf(field).Elem()
		if _, onValue := t.MethodByName("ReadFields"); onValue && t.Size() > 0 {
			return fmt.Errorf("the method ReadFields of %v must have a pointer receiver", t)
		}
	}
	return nil
}

func annotate(step string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", step, err)
}
