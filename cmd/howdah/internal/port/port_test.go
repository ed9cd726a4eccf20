package port

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/check"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/decl"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

func TestThePartsMakeOneTable(t *testing.T) {
	if _, err := library.NewTable(parts()...); err != nil {
		t.Error(err)
	}
}

func TestWrongUsage(t *testing.T) {
	for args, want := range map[string]string{
		"-json":              "no source is named",
		"-o= src":            "it names no directory",
		"-jdk 1 src":         "no release of Java",
		"src -module a//b":   "cannot be the module's path",
		"src -sourcepath in": "-sourcepath",
	} {
		_, err := Run(t.Context(), strings.Fields(args), io.Discard, nil)
		if !errors.Is(err, tool.ErrUsage) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", args, err, want)
		}
	}
}

func TestWhatDoesNotCompileIsGivenUpStepByStep(t *testing.T) {
	class := new(tree.Class)
	method := &tree.Method{Class: class}
	file := &decl.File{Spans: []decl.Span{{First: 3, Last: 5, Member: method}}}
	// The first line is the method's, and the second is nobody's.
	for _, line := range []int{4, 1} {
		options := decl.Options{Stubbed: map[tree.Member]*gocode.Hole{}, Dropped: map[tree.Member]*gocode.Hole{}}
		var steps [][3]bool
		for retreat(options, new(decl.Result), []check.Fault{{File: file, Line: line}, {File: file, Line: line}}) {
			steps = append(steps, [3]bool{options.Stubbed[method] != nil, options.Dropped[method] != nil, options.Dropped[class] != nil})
		}
		if want := [][3]bool{{true, false, false}, {true, true, false}, {true, true, true}}; !slices.Equal(steps, want) {
			t.Errorf("a fault on line %d takes the steps %v", line, steps)
		}
	}
}
