package avrodriver

import (
	"reflect"

	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Java program may put a collection or a map of any types into a record, so this file reads them by reflection.

var collectionPackage = reflect.TypeFor[collection.BitSet]().PkgPath()

// contents returns the iter.Seq of a collection or the iter.Seq2 of a map.
func contents(object any) (all reflect.Value, ok bool) {
	if _, isSized := object.(interface{ Size() int }); !isSized {
		return all, false
	}
	v := reflect.ValueOf(object)
	method := v.MethodByName("All")
	if !method.IsValid() || reflect.Indirect(v).Type().PkgPath() != collectionPackage {
		return all, false
	}
	return method.Call(nil)[0], true
}

// elementsOf returns false unless object is a collection.
func elementsOf(object any) (*collection.List[any], bool) {
	if list, ok := object.(*collection.List[any]); ok {
		return list, true
	}
	all, ok := contents(object)
	if !ok || !all.Type().CanSeq() {
		return nil, false
	}
	list := collection.NewList[any]()
	for element := range all.Seq() {
		list.Add(lang.AsObject(element.Interface()))
	}
	return list, true
}

type entry struct{ key, value any }

// entriesOf returns false unless object is a map.
func entriesOf(object any) (entries []entry, _ bool) {
	all, ok := contents(object)
	if !ok || !all.Type().CanSeq2() {
		return nil, false
	}
	for key, value := range all.Seq2() {
		entries = append(entries, entry{lang.AsObject(key.Interface()), lang.AsObject(value.Interface())})
	}
	return entries, true
}
