package orcfile

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/decode"
	"github.com/howdah-mr/howdah/internal/settings"
)

// Tag is the key of the struct tags that are for ORC alone.
const Tag = "orc"

const (
	prolepticKey = "orc.proleptic.gregorian.default"
	zoneKey      = "howdah.orc.writer.zone"
)

// Options says how a [Source] sees a file.
type Options struct {
	// These are for old files, which do not tell their calendar, or their writer's time zone.
	AssumeProleptic bool
	AssumeZone      string // "" is UTC

	// Table has the columns that rows have in place of the file's own, or is nil.
	Table []TableColumn
	// These tell how its columns are found in a file that has real names for them. With neither,
	// case counts in a task, and elsewhere it only decides between names that are otherwise alike.
	ByPosition, IgnoreCase bool

	// InTask tells that the reader is a task's, and so may use only the cores that its job leaves idle.
	InTask bool

	// Include lists the only columns that are not null, by their index in a row. Nil means all.
	Include []int
}

// OptionsOf returns the options that hold for any reader, within a job or not.
func OptionsOf(c *conf.Configuration) (Options, error) {
	r := settings.Reader{Conf: c}
	options := Options{AssumeProleptic: r.Boolean(prolepticKey, false), AssumeZone: r.Trimmed(zoneKey, "")}
	if zone := options.AssumeZone; zone != "" {
		if _, ok := decode.LoadZone(zone); !ok {
			r.Fail(fmt.Errorf("%s names the unknown time zone %q", zoneKey, zone))
		}
	}
	return options, r.Err()
}
