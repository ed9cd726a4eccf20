package script

import (
	"fmt"
	"math"
	"net/url"
	"time"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/wire"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/internal/settings"
)

const (
	defaultTimeout = 600_000
	forever        = time.Duration(math.MaxInt64)
)

// LineFormat is the default input format, whose keys a mapper is not given.
const LineFormat = "org.apache.hadoop.mapred.TextInputFormat"

// Role is what a script does in its job.
type Role struct {
	name       string
	commandKey string
	side       string // as the settings stream.* name it
}

// The roles. A combiner has the separators and the protocols of the reducer.
var (
	Mapper   = Role{"mapper", "stream.map.streamprocessor", "map"}
	Combiner = Role{"combiner", "stream.combine.streamprocessor", "reduce"}
	Reducer  = Role{"reducer", "stream.reduce.streamprocessor", "reduce"}
)

func (r Role) String() string { return r.name }

// SetCommand stores a command as Hadoop does, in a form that has no ${} to expand.
func (r Role) SetCommand(c *conf.Configuration, command string) {
	c.Set(r.commandKey, url.QueryEscape(command))
}

// Commands returns the words of each command that a job has.
func Commands(c *conf.Configuration) (commands [][]string) {
	for _, role := range []Role{Mapper, Combiner, Reducer} {
		stored, _ := c.GetRaw(role.commandKey)
		command, _ := url.QueryUnescape(stored) // ReadSpec reports a bad one.
		if words := SplitCommand(command); len(words) > 0 {
			commands = append(commands, words)
		}
	}
	return commands
}

// InputKey names the setting that chooses the protocol in which the script reads.
func (r Role) InputKey() string { return "stream." + r.side + ".input" }

// OutputKey names the setting that chooses the protocol in which the script writes.
func (r Role) OutputKey() string { return "stream." + r.side + ".output" }

// ReadProtocol reads one of those settings.
func ReadProtocol(r *settings.Reader, key string) wire.Protocol {
	protocol, err := wire.ProtocolNamed(r.String(key, ""))
	if err != nil {
		r.Fail(fmt.Errorf("%s: %w", key, err))
	}
	return protocol
}

// Spec is all that the settings say of one script, but for its environment.
type Spec struct {
	role    Role
	command string
	input   wire.Encoder
	output  wire.Layout

	reporterPrefix     string
	exitCodeCounts     bool
	timeout, joinDelay time.Duration
	// enoughRecords is how many a script must have written to be allowed to stop reading.
	enoughRecords int64
}

// ReadSpec reports every bad setting at once.
func ReadSpec(c *conf.Configuration, role Role) (Spec, error) {
	r := settings.Reader{Conf: c}
	long := func(key string, fallback int64) int64 {
		value, err := c.GetLong(key, fallback)
		r.Fail(err)
		return value
	}
	command, err := url.QueryUnescape(r.String(role.commandKey, ""))
	r.Fail(err)
	if len(SplitCommand(command)) == 0 {
		r.Fail(fmt.Errorf("the %v %q names no program", role, command))
	}
	printer, err := textform.NewPrinter(c)
	r.Fail(err)

	s := Spec{
		role: role, command: command,
		input: wire.Encoder{
			Protocol:  ReadProtocol(&r, role.InputKey()),
			Separator: r.String(role.InputKey()+".field.separator", "\t"),
			Printer:   printer,
		},
		output: wire.Layout{
			Protocol:  ReadProtocol(&r, role.OutputKey()),
			Separator: r.String(role.OutputKey()+".field.separator", "\t"),
			KeyFields: r.Int("stream.num."+role.side+".output.key.fields", 1, math.MinInt32, settings.NoMax),
		},
		reporterPrefix: r.String("stream.stderr.reporter.prefix", "reporter:"),
		exitCodeCounts: r.Boolean("stream.non.zero.exit.is.failure", true),
		timeout:        limitOf(long(settings.TaskTimeoutKey, defaultTimeout)),
		joinDelay:      limitOf(long("stream.joindelay.milli", 0)),
		enoughRecords:  math.MaxInt64,
	}
	if role == Mapper {
		readsLines := r.Trimmed(settings.OldInputFormatKey, "") == LineFormat
		s.input.OmitKey = r.Boolean("stream.map.input.ignoreKey", readsLines)
		s.enoughRecords = long("stream.minRecWrittenToEnableSkip_", math.MaxInt64)
	}
	return s, r.Err()
}

// limitOf takes a number of milliseconds, of which zero means no limit.
func limitOf(milliseconds int64) time.Duration {
	if milliseconds <= 0 || milliseconds > forever.Milliseconds() {
		return forever
	}
	return time.Duration(milliseconds) * time.Millisecond
}

// NewOutput returns a record of the types that the script writes.
func (s Spec) NewOutput() task.Record { return s.output.Protocol.NewRecord() }
