package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// joins returns the rows of the map-side joins of both APIs.
func joins() (rows []class) {
	for in, tuple := range map[string]string{newAPI + "lib.join.": "*join.Tuple", oldAPI + "join.": "*join.OldTuple"} {
		rows = append(rows,
			class{Java: in + "CompositeInputFormat", Methods: []method{
				pure("compose(Class,String)", "driver.JoinTable($1, $2)"),
				pure("compose(String,Class,String[])", "driver.Join($1, $2, ${3...})"),
				pure("compose(String,Class,Path[])", "driver.Join($1, $2, ${3...})"),
			}},
			class{Java: in + "TupleWritable", Go: tuple, Kind: library.Pointer, Methods: append(calling(serialization()),
				pure("has(int)", "$this.Has(${1:int})"),
				method{Java: "get(int)", Go: "$this.Get(${1:int})", Pure: true, Aliases: this},
				giving(library.Int, pure("size()", "$this.Size()")),
				method{Java: "toString()", Go: "hadoop.TextOf($this, $jdk)", Calls: this},
			)},
		)
	}
	return rows
}
