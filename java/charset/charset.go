// Package charset has Java's charsets for Europe and East Asia, which are those of package java/url.
// It stands apart from package lang because its tables are large.
package charset

import (
	"strings"
	"sync"

	tables "github.com/howdah-mr/howdah/java/internal/charset"
	"github.com/howdah-mr/howdah/java/lang"
)

var byTable sync.Map // from a *tables.Charset to its lang.Charset, so that == works as in Java

// ForName returns the charset with one of Java's names, such as GBK or windows-1252. Java has many
// more, so for a name that it does not know it calls [lang.Unsupported].
//
// Java: Charset.forName.
func ForName(name string) lang.Charset {
	table, found := tables.Find(name)
	if !found {
		lang.Unsupported("the charset " + name)
	}
	known, found := byTable.Load(table)
	if !found {
		known, _ = byTable.LoadOrStore(table, newCharset(table))
	}
	return known.(lang.Charset)
}

func newCharset(table *tables.Charset) lang.Charset {
	for _, standard := range []lang.Charset{lang.UTF8, lang.ISO88591, lang.USASCII} {
		if strings.EqualFold(table.Name, standard.Name()) {
			return standard
		}
	}
	return tabled{table}
}

type tabled struct{ table *tables.Charset }

func (c tabled) Name() string {
	switch name := c.table.Name; {
	case strings.HasPrefix(name, "windows-"):
		return name
	case name == "shift_jis":
		return "Shift_JIS"
	}
	return strings.ToUpper(c.table.Name)
}

func (c tabled) String() string         { return c.Name() }
func (c tabled) Encode(s string) []byte { return c.table.AppendEncoded(make([]byte, 0, len(s)), s) }

func (c tabled) Decode(data []byte) string {
	return string(c.table.AppendDecoded(make([]byte, 0, 2*len(data)), data))
}
