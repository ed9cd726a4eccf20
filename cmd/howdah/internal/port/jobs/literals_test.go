package jobs

import (
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func TestLiteralNames(t *testing.T) {
	for _, c := range []struct{ simple, private, exported string }{
		{"Text", "textClass", "TextClass"},
		{"URIMapper", "uriMapperClass", "URIMapperClass"},
		{"MD5Hash", "md5HashClass", "MD5HashClass"},
		{"my_mapper$2", "mymapper2Class", "Mymapper2Class"},
		{"_2Phase", "x2PhaseClass", "X2PhaseClass"},
		{"词数", "x词数Class", "X词数Class"},
	} {
		class := &tree.Class{Simple: c.simple}
		if private, exported := literalName(class, false), literalName(class, true); private != c.private || exported != c.exported {
			t.Errorf("%s gives %s and %s", c.simple, private, exported)
		}
	}
}
