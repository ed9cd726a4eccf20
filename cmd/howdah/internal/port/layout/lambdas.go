package layout

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Lambda returns the signature of a func that implements the functional interface t, the user's or a library's. The
// parameters have no names. If adapter is not empty, adapter(func) has the interface's Go type.
func (p *Plan) Lambda(t *tree.Type, f tree.Function) (signature *Signature, adapter string, err error) {
	t = p.Held(t)
	if t.Class.HasSource() {
		return p.adaptedLambda(t, f.Implements)
	}
	row := p.Table.Class(t.Class.Name)
	if row == nil || row.Kind != library.Func || len(row.Overrides) == 0 {
		return nil, "", &gocode.Hole{Missing: "a lambda for " + t.Class.Name, Advice: "Write a type that has the method."}
	}
	t = p.filled(t)
	bindings := p.filled(t.AsSuper(f.Implements.Class.Name)).Bindings()
	h := heading{result: f.Implements.Result.Substitute(bindings), nulls: make([]flow.Nullness, len(f.ParamTypes))}
	for _, v := range f.Implements.Params {
		h.params = append(h.params, v.Type.Substitute(bindings))
	}
	signature, err = p.rowSignature(&row.Overrides[0], t, h)
	return signature, "", err
}

func (p *Plan) adaptedLambda(t *tree.Type, m *tree.Method) (*Signature, string, error) {
	if !m.Class.HasSource() {
		return nil, "", &gocode.Hole{Missing: "a lambda for a subinterface of " + m.Class.Name, Advice: "Write a type that has the method."}
	}
	signature, err := p.SignatureIn(t, m)
	if err != nil {
		return nil, "", err
	}
	signature.dropNames()
	adapter, err := p.instantiate(p.classes[t.Class].Adapter, t)
	return signature, adapter, err
}
