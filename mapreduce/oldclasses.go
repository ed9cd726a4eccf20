package mapreduce

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/oldapi"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// The settings by which the configuration of an old-API job can name a format.
const (
	oldInputFormatKey  = "mapred.input.format.class"
	oldOutputFormatKey = "mapred.output.format.class"
	oldPackage         = "org.apache.hadoop.mapred."
	oldLibraryPackage  = oldPackage + "lib."
)

var (
	oldInputFormats = map[string]input.Format{
		oldPackage + "TextInputFormat":               input.Text{},
		oldPackage + "KeyValueTextInputFormat":       input.KeyValueText{},
		oldPackage + "FixedLengthInputFormat":        input.FixedLength{},
		oldPackage + "SequenceFileInputFormat":       input.SequenceFile{},
		oldLibraryPackage + "NLineInputFormat":       input.NLine{},
		oldLibraryPackage + "CombineTextInputFormat": input.CombineText{},
	}
	oldOutputFormats = map[string]output.Format{
		oldPackage + "TextOutputFormat":         output.Text{},
		oldPackage + "SequenceFileOutputFormat": output.SequenceFile{},
		oldPackage + "MapFileOutputFormat":      output.MapFile{},
		oldLibraryPackage + "NullOutputFormat":  output.Null{},
	}
)

// oldNamesake returns the class in package mapred that has the name of a stock format,
// or "". Those in mapred.lib do not count.
func oldNamesake(class string) string {
	old := oldPackage + class[strings.LastIndexByte(class, '.')+1:]
	if oldInputFormats[old] == nil && oldOutputFormats[old] == nil {
		return ""
	}
	return old
}

// namesOldFormat tells whether the job is of the old API and has that API's setting
// for a format. The new API's setting must then be empty.
func namesOldFormat(c *conf.Configuration, oldKey, key string) (bool, error) {
	old, err := c.GetTrimmed(oldKey, "")
	if old == "" || err != nil || !oldapi.Is(c) {
		return false, err
	}
	if name, _ := c.GetRaw(key); name != "" {
		return true, fmt.Errorf("%s is %q, but %s is %q: set only one", key, name, oldKey, old)
	}
	return true, nil
}
