package output

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Transform returns a format that writes as format does, but in place of each record writes the
// one that generate makes of it. As the Format of a [Multiple], it is generateActualKey and
// generateActualValue. Where those return null, return a [writable.Null].
func Transform[K, V, ActualKey, ActualValue any, PK writable.Pointer[ActualKey], PV writable.Pointer[ActualValue]](
	format Format, generate func(key K, value V) (ActualKey, ActualValue, error),
) Format {
	return transformFormat[K, V, ActualKey, ActualValue, PK, PV]{format, generate}
}

type transformFormat[K, V, AK, AV any, PK writable.Pointer[AK], PV writable.Pointer[AV]] struct {
	Format   Format
	generate func(K, V) (AK, AV, error)
}

// Unwrap returns the format that writes the file.
func (f transformFormat[K, V, AK, AV, PK, PV]) Unwrap() Format { return f.Format }

func (f transformFormat[K, V, AK, AV, PK, PV]) check(key, value writable.Writable) error {
	if f.Format == nil || f.generate == nil {
		return errors.New("output.Transform needs both a format and a function")
	}
	return checkRecord[K, V]("the function of output.Transform", key, value)
}

func (f transformFormat[K, V, AK, AV, PK, PV]) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	if err := f.check(key, value); err != nil {
		return err
	}
	return f.Format.CheckOutputSpecs(ctx, c, PK(new(AK)), PV(new(AV)))
}

func (f transformFormat[K, V, AK, AV, PK, PV]) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	if err := f.check(key, value); err != nil {
		return nil, err
	}
	file, err := f.Format.NewRecordWriter(ctx, c, path, PK(new(AK)), PV(new(AV)))
	if err != nil {
		return nil, err
	}
	return &transformWriter[K, V, AK, AV, PK, PV]{RecordWriter: file, generate: f.generate}, nil
}

type transformWriter[K, V, AK, AV any, PK writable.Pointer[AK], PV writable.Pointer[AV]] struct {
	RecordWriter
	generate func(K, V) (AK, AV, error)
	key      AK
	value    AV
}

func (w *transformWriter[K, V, AK, AV, PK, PV]) Write(key, value writable.Writable) (err error) {
	if w.key, w.value, err = w.generate(*any(key).(*K), *any(value).(*V)); err != nil {
		return fmt.Errorf("generate the actual key and value: %w", err)
	}
	return w.RecordWriter.Write(PK(&w.key), PV(&w.value))
}
