package javac

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"reflect"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// The Java program writes JSON objects whose keys are the fields of package
// tree's structs, and these three:
//
//   - "$" names the struct, where the field's type does not tell it.
//   - "id" numbers a symbol or a type. The number alone then stands for a pointer
//     to it, and several objects with one number fill one struct.
//   - "span" is the whole extent of what comments can be attached to.
//
// A position or a span is a file's index and two offsets. A float is its bits.
type answer struct {
	JDK     int
	Texts   []string
	Files   []any
	Symbols []any
}

var structsByName = func() map[string]reflect.Type {
	byName := map[string]reflect.Type{}
	for _, s := range []any{
		tree.Type{}, tree.TypeParam{}, tree.Class{}, tree.Method{}, tree.Variable{}, tree.Initializer{},

		tree.Literal{}, tree.Local{}, tree.Field{}, tree.This{}, tree.Call{}, tree.New{}, tree.NewArray{}, tree.Index{},
		tree.Length{}, tree.Unary{}, tree.IncDec{}, tree.Binary{}, tree.Assign{}, tree.Conditional{}, tree.Cast{},
		tree.InstanceOf{}, tree.ClassLiteral{}, tree.Lambda{}, tree.MethodRef{}, tree.SwitchExpr{}, tree.BadExpr{},

		tree.Block{}, tree.VarDecl{}, tree.ClassDecl{}, tree.ExprStmt{}, tree.ConstructorCall{}, tree.If{}, tree.While{},
		tree.DoWhile{}, tree.For{}, tree.ForEach{}, tree.Labeled{}, tree.Switch{}, tree.Case{}, tree.Break{},
		tree.Continue{}, tree.Yield{}, tree.Return{}, tree.Throw{}, tree.Try{}, tree.SynchronizedStmt{}, tree.Assert{},
		tree.BadStmt{},
	} {
		byName[reflect.TypeOf(s).Name()] = reflect.TypeOf(s)
	}
	return byName
}()

type decoder struct {
	texts   []*text
	symbols map[int64]reflect.Value
	spans   map[tree.Node]span
}

// decode turns the Java program's answer into a program.
func decode(data []byte) (p *tree.Program, err error) {
	defer func() {
		// Reflection panics on an answer of the wrong shape.
		if cause := recover(); cause != nil {
			p, err = nil, fmt.Errorf("cannot understand javac's tree: %v", cause)
		}
	}()
	var a answer
	in := json.NewDecoder(bytes.NewReader(data))
	in.UseNumber()
	if err := in.Decode(&a); err != nil {
		return nil, fmt.Errorf("cannot understand javac's tree: %w", err)
	}
	p = &tree.Program{JDK: a.JDK, ByName: map[string]*tree.Class{}}
	d := decoder{symbols: map[int64]reflect.Value{}, spans: map[tree.Node]span{}}
	for k := tree.Boolean; k <= tree.Null; k++ {
		d.symbols[int64(k)] = reflect.ValueOf(tree.Primitive(k))
	}
	for _, content := range a.Texts {
		d.texts = append(d.texts, newText(content))
	}
	var symbols []any
	for _, symbol := range a.Symbols {
		symbols = append(symbols, d.pointer(nil, symbol).Interface())
	}
	for i, t := range d.texts {
		d.fill(reflect.ValueOf(t.file).Elem(), a.Files[i])
		p.Files = append(p.Files, t.file)
	}
	link(p, symbols)
	for _, t := range d.texts {
		attachComments(t, d.spans)
	}
	return p, nil
}

// pointer returns the struct that a number or an object stands for. Its type is
// to, unless the object names one.
func (d *decoder) pointer(to reflect.Type, value any) reflect.Value {
	object, isObject := value.(map[string]any)
	if !isObject {
		return d.symbol(to, value)
	}
	if name, named := object["$"].(string); named {
		to = structsByName[name]
	}
	p := reflect.New(to)
	if id, numbered := object["id"]; numbered {
		p = d.symbol(to, id)
	}
	if extent, has := object["span"].([]any); has {
		d.spans[p.Interface().(tree.Node)] = span{int(integer(extent[1])), int(integer(extent[2]))}
	}
	d.fill(p.Elem(), object)
	return p
}

func (d *decoder) symbol(of reflect.Type, id any) reflect.Value {
	p, known := d.symbols[integer(id)]
	if !known {
		p = reflect.New(of)
		d.symbols[integer(id)] = p
	}
	return p
}

func (d *decoder) fill(v reflect.Value, value any) {
	switch v.Kind() {
	case reflect.Interface:
		v.Set(d.pointer(nil, value))
	case reflect.Pointer:
		v.Set(d.pointer(v.Type().Elem(), value))
	case reflect.Struct:
		d.fillStruct(v, value)
	case reflect.Slice:
		list := value.([]any)
		v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
		for i, element := range list {
			d.fill(v.Index(i), element)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for key, element := range value.(map[string]any) {
			v.SetMapIndex(reflect.ValueOf(key), d.pointer(nil, element))
		}
	case reflect.String:
		v.SetString(value.(string))
	case reflect.Bool:
		v.SetBool(value.(bool))
	case reflect.Float64:
		v.SetFloat(math.Float64frombits(uint64(integer(value))))
	default:
		v.Set(reflect.ValueOf(integer(value)).Convert(v.Type()))
	}
}

func (d *decoder) fillStruct(v reflect.Value, value any) {
	if at, isPos := value.([]any); isPos {
		v.Set(reflect.ValueOf(d.texts[integer(at[0])].pos(int(integer(at[1])), int(integer(at[2])))))
		return
	}
	for key, field := range value.(map[string]any) {
		if key != "$" && key != "id" && key != "span" {
			d.fill(v.FieldByName(key), field)
		}
	}
}

func integer(value any) int64 {
	n, err := value.(json.Number).Int64()
	if err != nil {
		panic(err)
	}
	return n
}
