package partitioner

import (
	"context"
	"fmt"
	"log/slog"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/keyfield"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// fieldCountKey is the forerunner of the options, and overrides them.
const fieldCountKey = "num.key.fields.for.partition"

// KeyFieldBased is KeyFieldBasedPartitioner.
func KeyFieldBased(_ context.Context, job Job) (task.Partitioner, error) {
	options, err := partitionerOptions(job.Conf)
	if err != nil {
		return nil, err
	}
	WarnOfIgnored(job.Log, keyfield.PartitionerOptionsKey, options)
	hash := options.Hash
	if options.IsEmpty() {
		hash = java.HashCode[[]byte]
	}
	printer, err := textform.NewPrinter(job.Conf)
	if err != nil {
		return nil, err
	}
	text := keyText{printer: printer}
	if !textform.Has(job.NewKey()) {
		return nil, fmt.Errorf("KeyFieldBasedPartitioner needs the text of a key, but %v has neither a String nor an AppendText method", typeOf(job.NewKey()))
	}
	return func(key, _ writable.Writable) (int, error) {
		data, err := text.of(key)
		return OfHash(hash(data), job.Reduces), err
	}, nil
}

func partitionerOptions(c *conf.Configuration) (*keyfield.Options, error) {
	if _, isSet := c.GetRaw(fieldCountKey); !isSet {
		return keyfield.Read(c, keyfield.PartitionerOptionsKey)
	}
	count, err := c.GetInt(fieldCountKey, 0)
	if count < 1 || err != nil {
		return new(keyfield.Options), err
	}
	return keyfield.ReadText(c, fieldCountKey, fmt.Sprint("-k1,", count))
}

// WarnOfIgnored tells of the words in a setting that have no effect, such as -rn.
func WarnOfIgnored(log *slog.Logger, key string, options *keyfield.Options) {
	if options.Ignored != nil {
		log.Warn("as in Hadoop, words other than -k, -n, -r and -nr are ignored", "setting", key, "words", options.Ignored)
	}
}

// keyText stands for Java's key.toString().getBytes(UTF_8), with buffers that it reuses.
type keyText struct {
	printer    textform.Printer
	raw, valid []byte
	checked    bool
}

func (t *keyText) of(key writable.Writable) (text []byte, err error) {
	if !t.checked {
		t.checked = true
		if err := textform.Check(key); err != nil {
			return nil, task.Permanent(err)
		}
	}
	if own, ok := key.(*writable.Text); ok {
		text = *own
	} else {
		t.raw, err = t.printer.Append(t.raw[:0], key)
		text = t.raw
	}
	if utf8.Valid(text) {
		return text, err
	}
	t.valid = javafmt.AppendValidUTF8(t.valid[:0], text)
	return t.valid, err
}
