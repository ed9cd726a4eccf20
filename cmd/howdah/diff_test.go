package main

import (
	"strings"
	"testing"
)

func TestDiffAndPartition(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"a/_SUCCESS": "", "a/part-r-00000": "k\t1.0\n",
		"zipped/_SUCCESS": "", "zipped/part-r-00000.gz": gzipped("k\t1.0\n"),
		"b/_SUCCESS": "", "b/part-r-00000": "k\t1\n",
		"damaged/_SUCCESS": "", "damaged/part-r-00000.gz": cut(gzipped("k\t2\n"), 3),
		"unfinished/part-r-00000": "k\t1.0\n",
		"semicolon":               "k;1.0\n", "semicolon2": "k;2.0\n",
	})
	for _, test := range []struct {
		args           string
		code           int
		stdout, stderr string
	}{
		{"diff a zipped", 0, "The same records, in the same parts and order.\n", ""},
		{"diff -json a zipped", 0, `"same": true`, ""},
		{"diff -accept order -accept rounding,spelling a b", 0, "The same, but for what is accepted: spelling.\n", ""},
		{"diff -unfinished a unfinished", 0, "The same records", ""},
		{"diff -help", 0, "value-order", ""},
		{"diff a b", 1, "Different: spelling.\n", ""},
		{"diff -json -accept rounding a b", 1, `"same": false`, ""},
		{"diff -D mapreduce.output.textoutputformat.separator=; semicolon semicolon2", 1, "Different: value.\n", ""},
		{"diff a unfinished", 2, "", "unfinished has no _SUCCESS"},
		{"diff -json a damaged", 2, "", "part-r-00000.gz at offset"},
		{"diff a missing", 2, "", "missing: No such file or directory"},
		{"diff -conf missing.xml a b", 2, "", "missing.xml"},
		{"diff a", 2, "", "want A and B"},
		{"diff a b -json", 2, "", "options go before A and B"},
		{"diff -accept all a b", 2, "", `"all" is not a kind`},
		{"diff -tolerance NaN a b", 2, "", "want a fraction"},
		{"diff -examples -1 a b", 2, "", "-examples must be"},
		{"diff -fields 0 a b", 2, "", "at least one field"},

		{"partition -n 3 -type IntWritable 7 -1", 0, "7\t7\t1\n-1\t-1\t1\n", ""},
		{"partition -n 3 -type int -- -1", 0, "-1\t-1\t1\n", ""},
		{"partition -n 1 -- ./a", 0, "./a\t", ""},
		{"partition -n 1 a", 0, "a\t", "for the dataset of that name, write ./a"},
		{"partition -n 2 ./a {b,zipped}/part*", 0, "3 records in 3 files, with keys of Text, hashed to 2 reducers", ""},
		{"partition -help", 0, "BytesWritable", ""},
		{"partition -n 2 and/or", 1, "", "No such file or directory; if it is a key, put -- before it"},
		{"partition -n 2 ./damaged", 1, "", "part-r-00000.gz at offset"},
		{"partition -n 2 -type int 1 x", 1, "", `"x" is no IntWritable`},
		{"partition k", 2, "", "want -n"},
		{"partition -n 0 k", 2, "", "want -n"},
		{"partition -n 2", 2, "", "want at least one KEY or PATH"},
		{"partition k -n 2", 2, "", "options go first"},
		{"partition -n 2 -type int -1", 2, "", "needs -- before the keys"},
		{"partition -n 2 -type String k", 2, "", "not one of Hadoop's own key classes"},
		{"partition -n 100001 ./a", 2, "", "100000 reducers at most"},
	} {
		got := howdah(t, dir, nil, strings.Fields(test.args)...)
		has := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if got.code != test.code || !has(got.stdout, test.stdout) || !has(got.stderr, test.stderr) {
			t.Errorf("%s:\n got %+v\nwant %d, %q and %q", test.args, got, test.code, test.stdout, test.stderr)
		}
	}
}
