package layout

import (
	"cmp"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// reservedMembers are the methods that vet, fmt or Howdah look for by name. A struct has one only if a row imposes it.
var reservedMembers = strings.Fields(`
	AppendText As Cmp Compare CompareTo Equal Equals Error Format GoString GobDecode GobEncode Hash HashCode Hashcode Is
	IsNull JavaClass Less MarshalJSON MarshalXML ReadByte ReadFrom ReadRune Scan Seek SortPrefix String ToString
	UnmarshalJSON UnmarshalXML UnreadByte UnreadRune Unwrap WriteByte WriteTo constructed`)

// hooks are the methods that Howdah calls on any class of a job that has them, or takes for a slip of the pen.
var hooks = strings.Fields("CleanUp Cleanup Close Configure SetConf SetUp Setup")

// inheritedMembers are those that a struct gets from what it embeds for one of Java's own classes.
var inheritedMembers = map[string]string{
	enumClass:      "Enum AsEnum DeclaringClass Name Ordinal",
	throwableClass: "Thrown Cause Class Message",
}

// reserveInherited keeps the members of a class from taking the name of something that it inherits.
func (p *Plan) reserveInherited(c *tree.Class) {
	names := slices.Clone(reservedMembers)
	if ExtendsHadoop(c) {
		names = append(names, hooks...)
	}
	for _, a := range c.Ancestors() {
		names = append(names, strings.Fields(inheritedMembers[a.Name])...)
		if a.HasSource() {
			if a != c && !a.IsInterface() {
				names = append(names, Unmarked(p.ClassName(a)))
			}
		} else if row := p.Table.Class(a.Name); row != nil {
			names = append(names, EmbeddedField(row.Embed))
			if embedsPointer(row) {
				names = append(names, EmbeddedField(row.Go))
			}
			for _, override := range row.Overrides {
				names = append(names, override.Name)
			}
		}
	}
	for _, name := range names {
		p.classes[c].members[name] = true
	}
}

// reserveMember returns a name that is new in the given classes and all their subtypes. So no member hides another,
// which in Go would override it.
func (p *Plan) reserveMember(classes []*tree.Class, hints ...string) string {
	var holders []*Class
	for _, c := range classes {
		for _, d := range p.classes[c].Descendants {
			holders = append(holders, p.classes[d])
		}
	}
	name := firstFree(func(name string) bool {
		return token.IsKeyword(name) || slices.ContainsFunc(holders, func(c *Class) bool { return c.members[name] })
	}, hints...)
	for _, holder := range holders {
		holder.members[name] = true
	}
	return name
}

// nameMembers names methods first, so that where a field has a method's name, it is the field that gives way.
func (p *Plan) nameMembers() {
	for _, c := range p.Program.Classes {
		p.reserveInherited(c)
	}
	shared := p.sharedMembers()
	// The users of a program without jobs want to see what its Writables have read.
	isLibrary := !slices.ContainsFunc(p.Facts.Entries(), func(entry *flow.Entry) bool { return entry.IsJob })
	for _, c := range p.Program.Classes {
		for _, m := range byArity(c.Methods) {
			if !m.Is(tree.Static) && p.names[m] == "" {
				p.nameFamily(m, shared)
			}
		}
	}
	for _, c := range p.Program.Classes {
		p.nameConstructors(c)
		p.nameFields(c, shared, isLibrary)
		p.nameHiddenMembers(p.classes[c])
	}
	p.nameStatics(shared)
}

// sharedMembers returns those that another Go package uses.
func (p *Plan) sharedMembers() map[tree.Member]bool {
	shared := map[tree.Member]bool{}
	for _, member := range p.survey.members {
		pkg, u := p.Package(ClassOf(member)), p.survey.uses[member]
		for _, m := range u.methods {
			shared[m] = shared[m] || m.Class.HasSource() && p.Package(m.Class) != pkg
		}
		for _, v := range u.fields {
			shared[v] = shared[v] || p.Package(v.Class) != pkg
		}
	}
	return shared
}

// isInheritedElsewhere reports whether a class has a subtype in another Go package.
func (p *Plan) isInheritedElsewhere(c *tree.Class) bool {
	return slices.ContainsFunc(p.classes[c].Descendants, func(d *tree.Class) bool { return p.Package(d) != p.Package(c) })
}

// byArity sorts overloads so that the one with the fewest parameters, which keeps the bare name, is first.
func byArity(methods []*tree.Method) []*tree.Method {
	return slices.SortedStableFunc(slices.Values(methods), func(a, b *tree.Method) int { return len(a.Params) - len(b.Params) })
}

// overloadSuffix tells a method from its overloads, by the types of its parameters, or by their number if they are many.
func overloadSuffix(m *tree.Method) string {
	if len(m.Params) > 3 {
		return strconv.Itoa(len(m.Params))
	}
	suffix := ""
	for _, param := range m.Params {
		suffix += exported(strings.ReplaceAll(param.Type.SimpleName(), "[]", "s"))
	}
	return suffix
}

// family returns the methods with source that must have the name and the signature of m.
func (p *Plan) family(m *tree.Method) []*tree.Method {
	if len(m.Overrides)+len(m.OverriddenBy) == 0 {
		return []*tree.Method{m}
	}
	related := closure([]*tree.Method{m}, func(m *tree.Method) []*tree.Method {
		return slices.DeleteFunc(slices.Concat(m.Overrides, m.OverriddenBy), func(o *tree.Method) bool { return !o.Class.HasSource() })
	})
	return slices.SortedFunc(maps.Keys(related), func(a, b *tree.Method) int { return strings.Compare(a.String(), b.String()) })
}

func (p *Plan) nameFamily(m *tree.Method, shared map[tree.Member]bool) {
	family := p.family(m)
	var classes []*tree.Class
	export := false
	for _, member := range family {
		classes = append(classes, member.Class)
		export = export || member.Is(tree.Public) || shared[member] || !member.Is(tree.Private) && p.isInheritedElsewhere(member.Class)
	}
	name := visible(m.Name, export)
	if row, _ := p.imposed(m); row != nil {
		name = row.Name
	} else {
		name = p.reserveMember(classes, name, name+cmp.Or(overloadSuffix(m), "Method"))
	}
	for _, member := range family {
		p.names[member] = name
	}
}

func (p *Plan) nameConstructors(c *tree.Class) {
	for _, m := range byArity(c.Constructors) {
		if p.IsEmpty(m) && len(c.Constructors) > 1 {
			// It needs no function, unless its superclass turns out to make a virtual call.
			p.names[m] = p.Reserve(c, "NewEmpty"+exported(Unmarked(p.ClassName(c))))
			continue
		}
		export := !m.Is(tree.Private) && c.Nesting <= tree.MemberClass && c.Kind != tree.EnumClass
		name := visible("new", export) + exported(Unmarked(p.ClassName(c)))
		p.names[m] = p.Package(c).reserve(name, name+overloadSuffix(m))
	}
}

func (p *Plan) nameFields(c *tree.Class, shared map[tree.Member]bool, isLibrary bool) {
	for _, v := range c.Fields {
		if v.Is(tree.Static) {
			continue
		}
		readable := isLibrary && slices.ContainsFunc(p.classes[c].Descendants, IsWritable)
		name := visible(v.Name, v.Is(tree.Public) || shared[v] || readable)
		p.names[v] = p.reserveMember([]*tree.Class{c}, name, name+"Field")
	}
}

// nameHiddenMembers names the fields and methods that Java's source does not show.
func (p *Plan) nameHiddenMembers(class *Class) {
	c, name := class.Java, exported(Unmarked(class.Name))
	own := []*tree.Class{c}
	if class.Any != "" {
		class.As = p.reserveMember(own, "As"+name)
	}
	if c.IsInterface() && p.survey.asserted[c] {
		class.Marker = p.reserveMember(own, "Implements"+name)
	}
	if class.Outer != "" {
		class.Outer = p.reserveMember(own, class.Outer)
	}
	class.Captures = map[*tree.Variable]string{}
	for _, v := range c.Captures {
		class.Captures[v] = p.reserveMember(own, unexported(v.Name), unexported(v.Name)+"Value")
	}
}

// nameStatics keeps the name of each static member. An enum's constant gets its class's first, and so does a member
// whose name another class's has too.
func (p *Plan) nameStatics(shared map[tree.Member]bool) {
	type key struct {
		pkg  *Package
		name string
	}
	holders := map[key]map[*tree.Class]bool{}
	each := func(visit func(member tree.Member, c *tree.Class, name string, modifiers tree.Modifiers)) {
		for _, c := range p.Program.Classes {
			for _, m := range byArity(c.Methods) {
				if m.Is(tree.Static) {
					visit(m, c, m.Name, m.Modifiers)
				}
			}
			for _, v := range c.Fields {
				if v.Is(tree.Static) {
					visit(v, c, v.Name, v.Modifiers)
				}
			}
		}
	}
	each(func(member tree.Member, c *tree.Class, name string, _ tree.Modifiers) {
		if isEnumConstant(member) {
			return
		}
		k := key{p.Package(c), name}
		if holders[k] == nil {
			holders[k] = map[*tree.Class]bool{}
		}
		holders[k][c] = true
	})
	each(func(member tree.Member, c *tree.Class, name string, modifiers tree.Modifiers) {
		export := modifiers.Is(tree.Public) || shared[member]
		if v, ok := member.(*tree.Variable); ok && p.Facts.Static(v).Kind == flow.TaskField {
			name = visible(name, export)
			p.names[v] = p.reserveMember([]*tree.Class{p.Facts.Static(v).Owner}, name, name+"Field")
			return
		}
		hints := []string{visible(name, export), visible(Unmarked(p.ClassName(c)), export) + exported(name)}
		if len(name) == 1 && name == exported(name) && !p.hasTypeParam(name) {
			hints[0] = name // In lower case it would meet local variables.
		}
		m, isMethod := member.(*tree.Method)
		if isEnumConstant(member) {
			enum := exported(Unmarked(p.ClassName(c)))
			hints = []string{enum + mixedCaps(name), enum + "_" + identifier(name)}
		} else if len(holders[key{p.Package(c), name}]) > 1 || isMethod && (m.Implicit || m == c.Main()) {
			hints = hints[1:]
		}
		if isMethod && slices.ContainsFunc(c.Methods, func(other *tree.Method) bool { return other != m && other.Name == name }) {
			hints = []string{hints[0], hints[0] + overloadSuffix(m)}
		}
		p.names[member] = p.Package(c).reserve(hints...)
	})
}

// hasTypeParam reports whether any class has a type parameter that would hide a package's name.
func (p *Plan) hasTypeParam(name string) bool {
	return slices.ContainsFunc(p.Program.Classes, func(c *tree.Class) bool {
		return slices.ContainsFunc(c.TypeParams, func(param *tree.TypeParam) bool { return typeParamName(param) == name })
	})
}

func isEnumConstant(member tree.Member) bool {
	v, ok := member.(*tree.Variable)
	return ok && v.Kind == tree.EnumConstant
}

// Name returns the Go name of a method, a constructor or a field with source. It is marked if it is the package's.
func (p *Plan) Name(member tree.Member) string { return p.names[member] }
