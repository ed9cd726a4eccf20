package library

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

var loggingPackages = []string{"java.util.logging", "org.apache.commons.logging", "org.apache.log4j", "org.apache.logging.log4j", "org.slf4j"}

// IsLogging reports whether n prints to the console or a log, or sets a task's status.
func IsLogging(n tree.Node) bool {
	call, ok := n.(*tree.Call)
	if !ok || call.Method.Class.HasSource() {
		return false
	}
	if stream, ok := call.X.(*tree.Field); ok && stream.Var.Class.Name == "java.lang.System" {
		return true
	}
	return call.Method.Name == "setStatus" || slices.Contains(loggingPackages, call.Method.Class.Package)
}

// OnlyLogs reports whether the body of a loop surely has no effect but on the console or a log.
func OnlyLogs(body *tree.Block) bool {
	only := true
	tree.Inspect(body, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Call:
			only = only && (IsLogging(n) || onlyAsks(n.Method))
		case *tree.Continue:
			only = only && n.Label == ""
		case *tree.Assign, *tree.IncDec, *tree.New, *tree.Break, *tree.Return, *tree.Throw:
			only = false
		}
		return only
	})
	return only
}

// onlyAsks knows the methods with which a line of a log is usually made.
func onlyAsks(m *tree.Method) bool {
	if m.Class.Type.IsString() || m.Class.Type.IsBox() {
		return m.Name != "getChars"
	}
	isOfJobs := !m.Class.HasSource() && strings.HasPrefix(m.Class.Package, "org.apache.hadoop.mapred")
	return isOfJobs && (strings.HasPrefix(m.Name, "get") || m.Name == "size")
}
