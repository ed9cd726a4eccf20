package jobs

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Main returns the declarations of cmd/NAME/main.go, for a class that has a main method.
func (j *Jobs) Main(c *tree.Class) (gocode.Block, error) {
	signature, err := j.plan.Signature(c.Main())
	if err != nil {
		return nil, err
	}
	run := signature.Name
	if takesContext := len(signature.Params) > 1; !takesContext || !signature.Error {
		ctx, arguments := "_", "args"
		if takesContext {
			ctx, arguments = "ctx", "ctx, args"
		}
		body := fmt.Sprintf("%s(%s)\nreturn nil", run, arguments)
		if signature.Error {
			body = fmt.Sprintf("return %s(%s)", run, arguments)
		}
		run = fmt.Sprintf("func(%s %s, args []string) error {\n%s\n}", ctx, gocode.Name("context", "Context"), body)
	}
	var block gocode.Block
	block.Nest("func main()", gocode.Block{fmt.Sprintf("%s(%d, %s)", driver("Main"), j.plan.Options.JDK, run)})
	return block, nil
}
