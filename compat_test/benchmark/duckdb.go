//go:build linux

package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// A query does a job in SQL, on the table input.
type query struct{ columns, delimiter, sql string }

// queries has none for terasort, whose binary records DuckDB has no reader for.
var queries = map[string]query{
	"wordcount": {`line: 'VARCHAR'`, "\t",
		`SELECT word, count(*) FROM (SELECT unnest(string_split(line, ' ')) AS word FROM input) GROUP BY word`},
	"sort": {`key: 'VARCHAR', value: 'VARCHAR'`, "\t",
		`FROM input ORDER BY key`},
	"maxtemp": {`day: 'DATE', time: 'VARCHAR', celsius: 'VARCHAR'`, " ",
		`SELECT year(day), max(replace(celsius, 'C', '')::INTEGER) || 'C' FROM input GROUP BY year(day)`},
	// Sums have 128 bits unless they are cast, and are then slow to print.
	"province": {`phone: 'VARCHAR', up: 'BIGINT', down: 'BIGINT'`, "\t",
		`SELECT phone, sum(up)::BIGINT AS ups, sum(down)::BIGINT AS downs, ups + downs FROM input GROUP BY phone`},
}

var duckDB = contender{
	name: "DuckDB", needs: "the command duckdb, release 1.5.1, on the PATH (conda-forge has it as duckdb-cli)",
	runs: func(b benchmark) bool { return queries[b.job] != query{} && b.group == tuned },
	find: func(ctx context.Context, _ string) (program, error) {
		version, err := versionOf(exec.CommandContext(ctx, "duckdb", "-version"), `v(\S+)`)
		return program{version, func(ctx context.Context, j job) (*exec.Cmd, error) {
			return exec.CommandContext(ctx, "duckdb", "-no-init", "-bail", "-c", queries[j.job].script(j.in, j.out)), nil
		}}, err
	},
}

func (q query) script(in, out string) string {
	return fmt.Sprintf(`SET threads = %d;
		SET preserve_insertion_order = false;
		CREATE VIEW input AS FROM read_csv(%s, columns = {%s}, delim = %s, header = false, quote = '', escape = '', auto_detect = false);
		COPY (%s) TO %s (FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '', ESCAPE '');`,
		cores, sqlString(in), q.columns, sqlString(q.delimiter), q.sql, sqlString(out))
}

func sqlString(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }
