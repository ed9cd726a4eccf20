package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Origins are the variables by which an object, or one that it is a part of, may have been reached.
// A new object has none. A field stands for that field of every object.
type origins = set[*tree.Variable]

// An aliases follows objects that can change through the program. A call has the effects that its targets have on their
// parameters, so a setter changes only the objects that it is called on.
type aliases struct {
	*Facts
	home     map[*tree.Variable]*routine // of each parameter and local
	values   map[*tree.Variable]origins  // what each of those may hold, beside itself
	results  map[*routine]origins
	stored   map[*tree.Variable]origins         // the places in which the objects of each origin are stored
	changed  map[*tree.Variable]set[*tree.Type] // the types of what is changed through each parameter and local
	shared   map[*routine]changes               // the places whose objects each routine changes, and the statics that it assigns
	places   map[string]*tree.Variable          // stand-ins for the elements of each type, and for outer instances
	elements origins

	routine *routine
	grew    bool
}

// A change is to an object of some type that is found in a place, or beneath it. With no type, it is an assignment to a static.
type change struct {
	place *tree.Variable
	of    *tree.Type
}

// Changes has one line for each change.
type changes map[change]tree.Pos

func (f *Facts) findAliases() {
	a := &aliases{
		Facts: f, home: map[*tree.Variable]*routine{}, values: map[*tree.Variable]origins{}, results: map[*routine]origins{},
		changed: map[*tree.Variable]set[*tree.Type]{},
		stored:  map[*tree.Variable]origins{}, shared: map[*routine]changes{}, places: map[string]*tree.Variable{},
	}
	f.aliases = a
	for _, r := range f.routines {
		a.shared[r] = changes{}
		for _, v := range append(slices.Clip(r.variables), r.this) {
			a.home[v] = r
		}
	}
	delete(a.home, nil)
	f.settle(func(r *routine) bool {
		a.routine, a.grew = r, false
		a.follow(r)
		return a.grew
	})
}

func (a *aliases) follow(r *routine) {
	for _, init := range r.inits {
		a.apply(init, origins{r.this: true}, nil, r.node.Pos())
	}
	for _, param := range r.params {
		if param.Captured {
			a.store(a.local(param), a.captured(param))
		}
	}
	if r.body != nil {
		a.eval(r.body)
	}
	if r.method != nil && overridesLibrary(r.method) {
		a.followRecords(r)
	}
}

// followRecords notes that Hadoop passes what a record reader gives to the reader's next and to a mapper.
func (a *aliases) followRecords(r *routine) {
	records := a.place("Hadoop's records", a.program.Class(objectClass).Type)
	switch r.method.Name {
	case "getCurrentKey", "getCurrentValue", "createKey", "createValue":
		a.store(a.results[r], records)
	case "map", "next":
		for _, param := range r.params[:min(2, len(r.params))] {
			a.grow(a.values, param, origins{records: true})
		}
	}
}

func (a *aliases) place(name string, t *tree.Type) *tree.Variable {
	if a.places[name] == nil {
		a.places[name] = &tree.Variable{Name: name, Type: t}
	}
	return a.places[name]
}

// element returns the place that stands for all elements of a type, in arrays and in the library's objects.
func (a *aliases) element(t *tree.Type) *tree.Variable {
	t = t.Erasure()
	place := a.place(t.String(), t)
	a.elements.add(place)
	return place
}

func (a *aliases) outer(class *tree.Class) *tree.Variable {
	return a.place(class.Name+".this", class.Type)
}

func (a *aliases) captured(v *tree.Variable) *tree.Variable {
	return a.place(v.Class.Name+" captures "+v.Name, v.Type)
}

func (a *aliases) isLocal(v *tree.Variable) bool { return a.home[v] != nil }

// isRoot reports whether an origin says which object is meant, unlike a field or a local.
func (a *aliases) isRoot(v *tree.Variable) bool { return v.Kind == tree.Parameter || isStatic(v) }

func (a *aliases) grow(sets map[*tree.Variable]origins, key *tree.Variable, more origins) {
	grown := sets[key]
	if grown.addAll(more) {
		sets[key], a.grew = grown, true
	}
}

func union(all ...origins) origins {
	var sum origins
	for _, some := range all {
		sum.addAll(some)
	}
	return sum
}

func (a *aliases) local(v *tree.Variable) origins {
	switch {
	case !a.canChange(v.Type):
		return nil
	case a.home[v] != a.routine:
		return origins{a.captured(v): true}
	}
	return union(a.values[v], origins{v: true})
}

func (a *aliases) store(value origins, place *tree.Variable) {
	for origin := range value {
		a.grow(a.stored, origin, origins{place: true})
	}
}

// storeIn stores a value in an object. Moving a part within the one object that has it shares nothing.
func (a *aliases) storeIn(object, value origins, place *tree.Variable) {
	var roots []*tree.Variable
	for origin := range object {
		if a.isRoot(origin) {
			roots = append(roots, origin)
		}
	}
	for origin := range value {
		if len(roots) != 1 || roots[0] != origin {
			a.grow(a.stored, origin, origins{place: true})
		}
	}
}

// change notes that an object of type t changes.
func (a *aliases) change(object origins, t *tree.Type, at tree.Pos) {
	t = a.element(t).Type // One pointer stands for all equal types.
	for origin := range object {
		if !a.isLocal(origin) {
			a.changeShared(change{origin, t}, at)
		} else if types := a.changed[origin]; types.add(t) {
			a.changed[origin], a.grew = types, true
		}
	}
}

func (a *aliases) changeShared(c change, at tree.Pos) {
	if _, noted := a.shared[a.routine][c]; !noted {
		a.shared[a.routine][c] = at
	}
}

// eval notes what a node does, and returns the origins of its value.
func (a *aliases) eval(n tree.Node) origins {
	value := a.evalAny(n)
	if e, ok := n.(tree.Expr); !ok || !a.canChange(e.Type()) {
		return nil
	}
	return value
}

func (a *aliases) evalAny(n tree.Node) origins {
	switch n := n.(type) {
	case nil, *tree.Class, *tree.Assert:
	case *tree.Local:
		return a.local(n.Var)
	case *tree.This:
		return a.this(n.Class)
	case *tree.Field:
		a.eval(n.Discarded)
		return union(a.eval(n.X), origins{n.Var: true})
	case *tree.Index:
		a.eval(n.Index)
		return union(a.eval(n.X), origins{a.element(n.Type()): true})
	case *tree.Cast:
		return a.eval(n.X)
	case *tree.Conditional:
		a.eval(n.Cond)
		return union(a.eval(n.Then), a.eval(n.Else))
	case *tree.Variable:
		if n.Init != nil {
			a.assignVariable(n, a.this(a.routine.class), a.eval(n.Init), n.At)
		}
	case *tree.Assign:
		return a.assign(n.Target, a.eval(n.Value))
	case *tree.IncDec:
		a.assign(n.Target, nil)
	case *tree.NewArray:
		evalAll(a, n.Dims)
		for _, element := range n.Elems {
			a.store(a.eval(element), a.element(n.Type().Elem))
		}
	case *tree.Call, *tree.New, *tree.ConstructorCall:
		return a.call(a.calls[n])
	case *tree.Lambda, *tree.MethodRef:
		a.makeLambda(a.routineOf[n])
	default:
		return a.evalOther(n)
	}
	return nil
}

func (a *aliases) evalOther(n tree.Node) origins {
	switch n := n.(type) {
	case *tree.InstanceOf:
		if value := a.eval(n.X); n.Binding != nil {
			a.assignVariable(n.Binding, nil, value, n.At)
		}
	case *tree.ForEach:
		container := a.eval(n.X)
		a.assignVariable(n.Var, nil, union(container, origins{a.element(n.Elem): true}, a.callBack(a.calls[n], container)), n.At)
		a.eval(n.Body)
	case *tree.Return:
		results := a.results[a.routine]
		a.grew = results.addAll(a.eval(n.X)) || a.grew
		a.results[a.routine] = results
	case *tree.Yield:
		a.store(a.eval(n.X), a.element(n.Target.Type()))
	case *tree.SwitchExpr:
		evalAll(a, tree.Children(n))
		return origins{a.element(n.Type()): true}
	default:
		a.callBack(a.calls[n], evalAll(a, tree.Children(n)))
	}
	return nil
}

func evalAll[N tree.Node](a *aliases, nodes []N) (all origins) {
	for _, n := range nodes {
		all.addAll(a.eval(n))
	}
	return all
}

func (a *aliases) this(class *tree.Class) origins {
	if a.routine.this != nil && a.routine.class == class {
		return origins{a.routine.this: true}
	}
	return origins{a.outer(class): true}
}

func (a *aliases) assign(target tree.Expr, value origins) origins {
	switch target := target.(type) {
	case *tree.Local:
		a.assignVariable(target.Var, nil, value, target.At)
	case *tree.Field:
		a.assignVariable(target.Var, a.eval(target.X), value, target.At)
	case *tree.Index:
		a.eval(target.Index)
		array := a.eval(target.X)
		a.change(array, target.X.Type(), target.At)
		a.storeIn(array, value, a.element(target.Type()))
		return value
	}
	return union(value, origins{tree.VariableOf(target): true})
}

func (a *aliases) assignVariable(v *tree.Variable, object, value origins, at tree.Pos) {
	switch {
	case isStatic(v):
		a.changeShared(change{place: v}, at)
		a.store(value, v)
	case v.IsField():
		a.change(object, v.Class.Type, at)
		a.storeIn(object, value, v)
	case a.canChange(v.Type):
		a.grow(a.values, v, value)
		if v.Captured {
			a.store(a.local(v), a.captured(v))
		}
	}
}

func (a *aliases) makeLambda(lambda *routine) {
	if lambda.bound != nil {
		a.store(a.eval(lambda.node.(*tree.MethodRef).X), a.captured(lambda.bound))
		return
	}
	tree.Inspect(lambda.body, func(n tree.Node) bool {
		if this, ok := n.(*tree.This); ok && this.Class == a.routine.class {
			a.store(a.this(this.Class), a.outer(this.Class))
		}
		return true
	})
}

// placesOf returns all places in which an origin's objects, or parts of them, may be found, itself first.
func (a *aliases) placesOf(origin *tree.Variable, parts parts) []*tree.Variable {
	seen := origins{origin: true}
	all := []*tree.Variable{origin}
	consider := func(place *tree.Variable) {
		if seen.add(place) && a.canChange(place.Type) && parts.mayInclude(place.Type) {
			all = append(all, place)
		}
	}
	var expanded origins
	for i := 0; i < len(all); i++ {
		for place := range a.stored[all[i]] {
			if !expanded.add(place) {
				continue
			}
			consider(place)
			for other := range a.elements {
				if a.elements[place] && !seen[other] && a.overlap(place.Type, other.Type) {
					consider(other)
				}
			}
		}
	}
	return all
}
