package jobs

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Absorbs tells that [Jobs.Declarations] does the work of an initializer, which must not be translated.
func (j *Jobs) Absorbs(block *tree.Initializer) bool {
	_, ok := j.definedComparator(block)
	return ok
}

// definedComparator returns the maker of C for this block, in the class K:
//
//	static { WritableComparator.define(K.class, new C()); }
//
// Hadoop initializes K before it asks for its comparator. A block in another class may or may not have run by then.
func (j *Jobs) definedComparator(block *tree.Initializer) (maker string, ok bool) {
	if !block.Static || len(block.Body.Stmts) != 1 {
		return "", false
	}
	statement, ok := block.Body.Stmts[0].(*tree.ExprStmt)
	if !ok {
		return "", false
	}
	call, ok := statement.X.(*tree.Call)
	if !ok || call.Method.Class.Name != io+"WritableComparator" || call.Method.Name != "define" {
		return "", false
	}
	key, isLiteral := call.Args[0].(*tree.ClassLiteral)
	comparator, isNew := call.Args[1].(*tree.New)
	if !isLiteral || key.Of.Class != block.Class || !isNew || len(comparator.Args) > 0 || !comparator.Method.Class.HasSource() {
		return "", false
	}
	maker, err := j.plan.Maker(comparator.Method.Class)
	return maker, err == nil
}
