package text

import (
	"context"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/record"
)

// printRows prints each row of a table as JSON.
func (p *printer) printRows(ctx context.Context, file *datafile.File) error {
	table, err := file.OpenTable(ctx, p.c, p.columns...)
	if err != nil {
		return err
	}
	defer table.Close() //nolint:errcheck // It was only read.
	for table.Next() {
		row := table.Record()
		if err := p.printLine(p.respell(row.AppendJSON(p.line[:0]), row)); err != nil {
			return err
		}
	}
	return table.Err()
}

// respell gives the JSON of a row the digits of the chosen JDK.
func (p *printer) respell(line []byte, row record.Value) []byte {
	if !p.jdk.IsOld() {
		return line // This spares an allocation for each row.
	}
	return jdktext.Respell(line, 0, row, p.jdk)
}

// printAvro prints Avro's own JSON, which names the branch of each union.
func (p *printer) printAvro(ctx context.Context, path filesystem.Path) error {
	r, err := avro.Open[avro.JSON](ctx, p.c, path)
	if err != nil {
		return err
	}
	defer r.Close() //nolint:errcheck // It was only read.
	for text := range r.All() {
		if err := p.printLine(append(p.line[:0], text...)); err != nil {
			return err
		}
	}
	return r.Err()
}
