package port

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/check"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/thirdparty"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

type translator struct {
	module    string
	jdk       int            // 0 for the program's
	checker   *check.Checker // nil if there is no Go to check with
	unchecked bool           // only print what does not compile
	warn      func(error)
}

// translate returns a translation that compiles. Whatever did not is made a
// hole, and the program is translated again.
func (t translator) translate(ctx context.Context, program *tree.Program) (_ *decl.Result, _ []*flow.Entry, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault of the translator: %v\n%s", cause, debug.Stack())
		}
	}()
	table, err := library.NewTable(parts()...)
	if err != nil {
		t.warn(err) // The other rows still serve.
	}
	thirdparty.Rewrite(program)
	options := decl.Options{
		Module:  t.module,
		JDK:     cmp.Or(t.jdk, program.JDK),
		Facts:   flow.Analyze(program, table),
		Stubbed: map[tree.Member]*gocode.Hole{},
		Dropped: map[tree.Member]*gocode.Hole{},
	}
	for {
		result, err := decl.Translate(program, table, options)
		if err != nil {
			return nil, nil, fmt.Errorf("a fault of the translator: %w", err)
		}
		var faults []check.Fault
		if t.checker != nil {
			if faults, err = t.checker.Check(ctx, t.module, result.Files); err != nil {
				return nil, nil, err
			}
		}
		if t.unchecked {
			for _, fault := range faults {
				t.warn(fault)
			}
		}
		if t.unchecked || len(faults) == 0 {
			return result, options.Facts.Entries(), nil
		}
		if !retreat(options, result, faults) {
			return nil, nil, fmt.Errorf("a fault of the translator: %w", faults[0])
		}
	}
}

// retreat gives up a little more of each member that is at fault: first its
// code, then its declaration, and then its class. It reports whether there was
// anything left to give up.
func retreat(options decl.Options, result *decl.Result, faults []check.Fault) bool {
	blamed := map[tree.Member]bool{}
	progress := false
	giveUp := func(member tree.Member, fault check.Fault) {
		if member == nil || blamed[member] {
			return
		}
		blamed[member] = true
		hole := &gocode.Hole{
			Pos:     member.Pos(),
			Missing: "a fault of the translator",
			Advice:  "The Go that was made of this does not compile (" + fault.Message + "). Port it by hand.",
		}
		if _, isClass := member.(*tree.Class); !isClass && options.Stubbed[member] == nil {
			options.Stubbed[member], progress = hole, true
			return
		}
		for ; member != nil; member = classOf(member) {
			if options.Dropped[member] == nil {
				options.Dropped[member], progress = hole, true
				return
			}
		}
	}
	for _, fault := range faults {
		giveUp(fault.File.MemberAt(fault.Line), fault)
	}
	if progress {
		return true
	}
	// The lines are nobody's, so the whole file is to blame.
	for _, fault := range faults {
		for main, name := range result.Commands {
			if fault.File.Path == "cmd/"+name+"/main.go" {
				giveUp(main, fault)
			}
		}
		for _, span := range fault.File.Spans {
			giveUp(span.Member, fault)
		}
	}
	return progress
}

// classOf returns the class that declares a member, or nil for a top-level class.
func classOf(member tree.Member) tree.Member {
	class, isClass := member.(*tree.Class)
	switch {
	case !isClass:
		return layout.ClassOf(member)
	case class.Outer != nil:
		return class.Outer
	}
	return nil
}
