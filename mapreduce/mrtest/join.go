package mrtest

import (
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/mrtest/internal/memfs"
)

const joinExprKey = "mapreduce.join.expr"

// tablePath matches the last argument of a table in a join's expression.
var tablePath = regexp.MustCompile(`,\s*"([^"]*)"\s*\)`)

// placeTables points each table of a join at the inputs that have its path for their name.
func (s *setup) placeTables(c *conf.Configuration, fsys *memfs.FS) {
	expr, isJoin := c.GetRaw(joinExprKey)
	if !isJoin {
		return
	}
	c.Set(joinExprKey, tablePath.ReplaceAllStringFunc(expr, func(argument string) string {
		name := tablePath.FindStringSubmatch(argument)[1]
		var dirs []string
		for i, file := range s.inputs {
			if file.name == name {
				s.inputs[i].isTable = true
				dirs = append(dirs, inputDir(fsys, i).String())
			}
		}
		if dirs == nil {
			return argument
		}
		return `,"` + strings.Join(dirs, ",") + `")`
	}))
}
