package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// ValueOfFunc returns the valueOf of one of the program's enums, as a func from a string to a constant and an error.
func (s *site) ValueOfFunc(enum *tree.Class) (string, error) {
	callee, err := s.b.scope.Callee(layout.Object{}, enum.Method("valueOf(String)"), nil)
	if err != nil {
		return "", err
	}
	if !callee.Error || len(callee.Params) != 1 || callee.Params[0].Form != gocode.Plain {
		return "", refuse("valueOf of "+enum.Name+" by way of a library", "Call valueOf yourself.")
	}
	return callee.Func, nil
}
