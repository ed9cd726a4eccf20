package layout

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A survey is what one walk over the program finds.
type survey struct {
	members []tree.Member // all methods, fields and initializers
	uses    map[tree.Member]*uses
	owner   map[*tree.Variable]tree.Member // in whose code each local variable or parameter is declared

	loose       map[*tree.Class]bool              // used raw, or with a wildcard
	held        map[*tree.Class]bool              // the type of a variable or of an expression, or a part of one
	passedTo    map[*tree.TypeParam][]*tree.Class // the generic classes with source that get each type parameter as an argument
	asserted    map[*tree.Class]bool              // the target of a cast or of instanceof
	hasLambdas  map[*tree.Class]bool
	needsName   map[*tree.Class]bool // the program may ask its objects, or those of a subclass, for their class's name
	called      map[*tree.Method]bool
	assignedNew map[*tree.Variable][]*tree.New
}

// uses is what the code of one member, or the heading of one class, mentions.
type uses struct {
	classes []*tree.Class    // with source
	methods []*tree.Method   // the library's too
	fields  []*tree.Variable // with source
	locals  []*tree.Variable // that it declares

	// inherited are the virtual calls of a library's methods on objects of the user's classes that have subclasses.
	inherited []*tree.Call
}

// ClassOf returns the class that declares a member, or the member itself if it is a class.
func ClassOf(member tree.Member) *tree.Class {
	switch member := member.(type) {
	case *tree.Method:
		return member.Class
	case *tree.Variable:
		return member.Class
	case *tree.Initializer:
		return member.Class
	}
	return member.(*tree.Class)
}

// inspect is tree.Inspect for a member's own code, without that of the classes within it.
func inspect(code tree.Node, visit func(tree.Node) bool) {
	tree.Inspect(code, func(n tree.Node) bool {
		_, isClass := n.(*tree.Class)
		return !isClass && visit(n)
	})
}

func surveyProgram(program *tree.Program) *survey {
	s := &survey{
		uses: map[tree.Member]*uses{}, owner: map[*tree.Variable]tree.Member{},
		loose: map[*tree.Class]bool{}, held: map[*tree.Class]bool{}, asserted: map[*tree.Class]bool{}, hasLambdas: map[*tree.Class]bool{},
		needsName: map[*tree.Class]bool{}, called: map[*tree.Method]bool{},
		passedTo: map[*tree.TypeParam][]*tree.Class{}, assignedNew: map[*tree.Variable][]*tree.New{},
	}
	for _, c := range program.Classes {
		heading := &uses{}
		s.uses[c] = heading
		s.noteTypes(heading, c.Type.Supertypes()...)
		for _, param := range c.TypeParams {
			s.noteTypes(heading, param.Bounds...)
		}
		for _, member := range c.Members {
			if _, isClass := member.(*tree.Class); !isClass {
				s.addMember(member)
			}
		}
	}
	return s
}

func (s *survey) addMember(member tree.Member) {
	u := &uses{}
	s.members = append(s.members, member)
	s.uses[member] = u
	onlyCompared := map[tree.Expr]bool{}
	inspect(member, func(n tree.Node) bool {
		if e, ok := n.(tree.Expr); ok {
			u.mention(e.Type())
		}
		if binary, ok := n.(*tree.Binary); ok && (binary.Op == "==" || binary.Op == "!=") {
			onlyCompared[binary.X], onlyCompared[binary.Y] = isGetClass(binary.Y), isGetClass(binary.X)
		}
		if call, ok := n.(*tree.Call); ok && isGetClass(call) && !onlyCompared[call] {
			s.needsName[call.X.Type().ErasedClass()] = true
		}
		s.note(member, u, n)
		return true
	})
}

func isGetClass(e tree.Expr) bool {
	call, ok := e.(*tree.Call)
	return ok && call.Method.Name == "getClass" && call.Method.Class.Name == objectClass
}

func (s *survey) note(member tree.Member, u *uses, n tree.Node) {
	switch n := n.(type) {
	case *tree.Method:
		s.noteTypes(u, n.Result)
		for _, param := range n.TypeParams {
			s.noteTypes(u, param.Bounds...)
		}
	case *tree.Variable:
		s.noteTypes(u, n.Type)
		s.noteValue(n, n.Init)
		if !n.IsField() {
			s.declare(member, u, n)
		}
	case *tree.BadStmt:
		for _, v := range n.Declares {
			s.declare(member, u, v)
		}
	case *tree.Assign:
		s.noteValue(tree.VariableOf(n.Target), n.Value)
	case *tree.Field:
		if n.Var.Class.HasSource() {
			u.fields = append(u.fields, n.Var)
			u.mention(n.Var.Class.Type)
		}
	case *tree.Call:
		s.noteCall(u, n.Method)
		s.noteCall(u, valueOfCalledBy(n))
		if n.X != nil && !n.Super && !n.Method.Class.HasSource() && n.X.Type().ErasedClass() != nil && IsExtended(n.X.Type().ErasedClass()) {
			u.inherited = append(u.inherited, n)
		}
	case *tree.New:
		s.noteTypes(u, n.Type())
		s.noteCall(u, n.Method)
	case *tree.ConstructorCall:
		s.noteCall(u, n.Method)
	case *tree.MethodRef:
		s.hasLambdas[n.Type().ErasedClass()] = true
		s.held[n.Of.ErasedClass()] = s.held[n.Of.ErasedClass()] || n.Method != nil && n.Method.IsConstructor()
		s.noteCall(u, n.Method)
	case *tree.Lambda:
		s.hasLambdas[n.Type().ErasedClass()] = true
	case *tree.NewArray:
		s.noteTypes(u, n.Type())
	case *tree.Cast:
		s.noteTypes(u, n.Type())
		s.asserted[n.Type().ErasedClass()] = true
	case *tree.InstanceOf:
		s.noteTypes(u, n.Target)
		s.asserted[n.Target.ErasedClass()] = true
	case *tree.ClassLiteral:
		u.mention(n.Of)
	case *tree.Catch:
		s.noteTypes(u, n.Types...)
	}
}

func (s *survey) declare(member tree.Member, u *uses, v *tree.Variable) {
	u.locals = append(u.locals, v)
	s.owner[v] = member
}

func (s *survey) noteValue(v *tree.Variable, value tree.Expr) {
	if made, ok := value.(*tree.New); ok && v != nil {
		s.assignedNew[v] = append(s.assignedNew[v], made)
	}
}

func (s *survey) noteCall(u *uses, m *tree.Method) {
	if m != nil {
		s.called[m] = true
		u.methods = append(u.methods, m)
		u.mention(m.Class.Type)
	}
}

// noteTypes notes types that the source writes out.
func (s *survey) noteTypes(u *uses, types ...*tree.Type) {
	for _, t := range types {
		u.mention(t)
		eachClassType(t, func(t *tree.Type) {
			s.held[t.Class] = true
			for _, arg := range t.Args {
				if arg.Kind == tree.TypeVar && t.Class.HasSource() {
					s.passedTo[arg.Param] = append(s.passedTo[arg.Param], t.Class)
				}
			}
			if t.IsRaw() || hasWildcard(t) {
				s.loose[t.Class] = true
			}
		})
	}
}

func (u *uses) mention(t *tree.Type) {
	eachClassType(t, func(t *tree.Type) {
		if t.Class.HasSource() && !slices.Contains(u.classes, t.Class) {
			u.classes = append(u.classes, t.Class)
		}
	})
}

// eachClassType calls visit for each class's type within t, but for the arguments of Class, which Go does not have.
func eachClassType(t *tree.Type, visit func(*tree.Type)) {
	if t == nil || t.Is("java.lang.Class") {
		return
	}
	if t.Kind == tree.Declared {
		visit(t)
	}
	for _, part := range slices.Concat(t.Args, t.Parts, []*tree.Type{t.Outer, t.Elem, t.Upper, t.Lower}) {
		eachClassType(part, visit)
	}
}

func hasWildcard(t *tree.Type) bool {
	return slices.ContainsFunc(t.Args, func(arg *tree.Type) bool { return arg.Kind == tree.Wildcard }) ||
		t.Outer != nil && hasWildcard(t.Outer)
}

// valueOfCalledBy returns the valueOf that WritableUtils.readEnum calls, or nil for any other call.
func valueOfCalledBy(call *tree.Call) *tree.Method {
	if call.Method.Name != "readEnum" || call.Method.Class.HasSource() || len(call.Args) != 2 {
		return nil
	}
	if literal, ok := call.Args[1].(*tree.ClassLiteral); ok && literal.Of.Kind == tree.Declared {
		return literal.Of.Class.Method("valueOf(String)")
	}
	return nil
}
