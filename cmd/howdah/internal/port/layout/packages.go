package layout

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Package is a Go package.
type Package struct {
	Name  string
	Dir   string // within the module, with slashes
	Path  string // the import path
	Files []*tree.File

	declared map[string]bool
	values   map[string]string // the variable of each value that was given to Plan.Global
}

// Package returns the Go package of a class with source.
func (p *Plan) Package(c *tree.Class) *Package { return p.classes[c].Package }

// Declared returns the names that the package has so far.
func (pkg *Package) Declared() []string { return slices.Sorted(maps.Keys(pkg.declared)) }

func (pkg *Package) isTaken(name string) bool {
	return pkg.declared[name] || gocode.IsReserved(name) || slices.Contains(avoidedNames, name)
}

// avoidedNames are those that a package cannot declare, and those of the packages that files most often import.
var avoidedNames = strings.Fields(`init main err
	collection conf context date driver format hadoop java lang mapreduce math os stream strconv strings time url writable`)

// reserve returns a new marked name: the first of the hints that is free, or else the last one with a number.
func (pkg *Package) reserve(hints ...string) string {
	name := firstFree(pkg.isTaken, hints...)
	pkg.declared[name] = true
	return gocode.Name(pkg.Path, name)
}

// groupPackages gives each Java package a Go package. Go allows no cycle of imports, so the packages of a cycle share one.
func (p *Plan) groupPackages() {
	imports := map[string][]string{}
	for member, u := range p.survey.uses {
		from := ClassOf(member).Package
		imports[from] = append(imports[from], from)
		for _, c := range u.classes {
			imports[from] = append(imports[from], c.Package)
		}
	}
	reaches := map[string]map[string]bool{}
	for name := range imports {
		reaches[name] = closure([]string{name}, func(name string) []string { return imports[name] })
	}

	javaNames := slices.Sorted(maps.Keys(imports))
	byJavaName := map[string]*Package{}
	dirs := map[string]bool{}
	for _, name := range javaNames {
		first := javaNames[slices.IndexFunc(javaNames, func(other string) bool { return reaches[name][other] && reaches[other][name] })]
		if first == name {
			dir := gocode.Unique(directory(name, javaNames), func(dir string) bool { return dirs[dir] })
			dirs[dir] = true
			byJavaName[name] = &Package{
				Name: path.Base(dir), Dir: dir, Path: p.Options.Module + "/" + dir,
				declared: map[string]bool{}, values: map[string]string{},
			}
			p.Packages = append(p.Packages, byJavaName[name])
		}
		byJavaName[name] = byJavaName[first]
	}
	for _, c := range p.Program.Classes {
		p.classes[c].Package = byJavaName[c.Package]
	}
	for _, file := range p.Program.Files {
		if len(file.Classes) > 0 {
			pkg := p.Package(file.Classes[0])
			pkg.Files = append(pkg.Files, file)
		}
	}
}

// closure returns the roots and all that can be reached from them.
func closure[T comparable](roots []T, next func(T) []T) map[T]bool {
	found := map[T]bool{}
	for pending := slices.Clone(roots); len(pending) > 0; pending = pending[1:] {
		if x := pending[0]; !found[x] {
			found[x] = true
			pending = append(pending, next(x)...)
		}
	}
	return found
}

// directory returns the folder of a Java package. It leaves out the start that the package shares with all its relatives,
// so that org.x.jobs and org.x.jobs.join are jobs and jobs/join.
func directory(name string, all []string) string {
	if name == "" {
		return "jobs"
	}
	elements := strings.Split(name, ".")
	shared := len(elements)
	for _, other := range all {
		theirs := strings.Split(other, ".")
		n := 0
		for n < min(len(elements), len(theirs)) && elements[n] == theirs[n] {
			n++
		}
		if n > 0 {
			shared = min(shared, n)
		}
	}
	elements = elements[shared-1:]
	for i, element := range elements {
		element = fileName(element)
		if gocode.IsReserved(element) || slices.Contains(specialFolders, element) || unicode.IsDigit(rune(element[0])) {
			element = "j" + element
		}
		elements[i] = element
	}
	return path.Join(elements...)
}

// specialFolders are the names of folders and packages that mean something to Go.
var specialFolders = []string{"cmd", "documentation", "init", "internal", "main", "testdata", "vendor"}

var windowsDevice = regexp.MustCompile(`^(aux|con|nul|prn|com\d|lpt\d)$`)

// fileName returns a name that is safe for a file on every system. It has no underscore, since Go gives a meaning to such
// endings as _test and _linux.
func fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
	if name == "" || windowsDevice.MatchString(name) {
		return name + "x"
	}
	return name
}

func (p *Plan) nameFiles() {
	taken := map[string]bool{}
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			name := path.Join(pkg.Dir, fileName(strings.TrimSuffix(file.Name(), ".java")))
			name = gocode.Unique(name, func(name string) bool { return taken[name] })
			taken[name] = true
			p.files[file] = name + ".go"
		}
	}
}

// FilePath returns the path of a Java file's Go file, within the module.
func (p *Plan) FilePath(file *tree.File) string { return p.files[file] }

// Commands returns the name of the command of each main method.
func (p *Plan) Commands() map[*tree.Method]string { return p.commands }

// nameCommands names each command for its class. Classes with one name get as much of their full names as tells them apart.
func (p *Plan) nameCommands() {
	mains := slices.DeleteFunc(slices.Clone(p.Program.Classes), func(c *tree.Class) bool { return c.Main() == nil })
	taken := map[string]bool{"internal": true, "testdata": true, "vendor": true}
	for _, c := range mains {
		length := 1
		clashes := func(other *tree.Class) bool {
			return other != c && commandName(other, length) == commandName(c, length)
		}
		for slices.ContainsFunc(mains, clashes) && commandName(c, length+1) != commandName(c, length) {
			length++
		}
		name := gocode.Unique(commandName(c, length), func(name string) bool { return taken[name] })
		taken[name] = true
		p.commands[c.Main()] = name
	}
}

// commandName joins the last elements of a class's name. An underscore stays, since it does no harm in a folder's name.
func commandName(c *tree.Class, length int) string {
	elements := strings.FieldsFunc(c.Name, func(r rune) bool { return r == '.' || r == '$' })
	elements = elements[max(0, len(elements)-length):]
	for i, element := range elements {
		words := strings.FieldsFunc(element, func(r rune) bool { return r == '_' })
		for j, word := range words {
			words[j] = fileName(word)
		}
		elements[i] = cmp.Or(strings.Join(words, "_"), "x")
	}
	return cmp.Or(strings.Join(elements, "-"), "x")
}
