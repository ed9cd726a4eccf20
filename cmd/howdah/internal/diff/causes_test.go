package diff

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
)

// Placement by Java's own hashes is tested in compat_test.

func TestCauses(t *testing.T) {
	// place spreads 200 sorted keys.
	place := func(reducers int, part func(i int, key string) int) files {
		contents := make([]string, reducers)
		for i := range 200 {
			contents[part(i, fmt.Sprintf("%03d", i))%reducers] += fmt.Sprintf("%03d\tv\n", i)
		}
		return parts(contents...)
	}
	byNumber := func(i int, _ string) int { return i }
	byCRC := func(_ int, key string) int { return int(crc32.ChecksumIEEE([]byte(key)) & 0x7fffffff) }
	ranges := func(split int) files { return place(2, func(i int, _ string) int { return min(i/split, 1) }) }
	for _, test := range []struct {
		a, b files
		want string // or "" for no cause
	}{
		{place(3, byNumber), place(5, byNumber), "A had 3 reducers and B had 5: see mapreduce.job.reduces."},
		{place(3, byNumber), place(3, byCRC), "A places keys by IntWritable's or LongWritable's hashCode, and B by CRC-32."},
		{place(3, byNumber), place(3, func(i int, _ string) int { return i / 7 }), "and B by a rule of its own."},
		{place(3, byNumber), ranges(100), "B had 2: see mapreduce.job.reduces. Besides, A places keys by IntWritable's or LongWritable's hashCode, and B by ranges"},
		{ranges(100), ranges(90), "at other split points"},
		{lines("a", "b"), lines("b", "a"), ""},
		{files{"part-m-00000": "a\nb\n"}, files{"part-m-00000": "a\n", "part-m-00001": "b\n"}, "A had 1 task and B had 2: see the input's splits."},
		{files{"part-00000": "a\nb\n"}, files{"part-00000": "a\n", "part-00001": "b\n"}, "A had 1 task and B had 2: see mapreduce.job.reduces or, in a job with no reducers"},
		{files{"part-m-00000": "a\n", "part-m-00001": "b\n"}, files{"part-m-00000": "b\n", "part-m-00001": "a\n"}, "changed places. Maps are numbered"},
		{files{"part-00000": "a\n", "part-00001": "b\n"}, files{"part-00000": "b\n", "part-00001": "a\n"}, "compare the partitioners. If not: Maps are numbered"},
		{files{"part-m-00000": "a\nc\n", "part-m-00001": "b\n"}, files{"part-m-00000": "a\n", "part-m-00001": "b\nc\n"}, ""},
		{files{"part-m-00000": "a\nb\n"}, files{"part-m-00000": "b\na\n"}, "nothing has sorted them"},
		{lines("v6,v0"), lines("v0,v6"), "Either the lines do not start with the job's key"},
		{lines("l,k,j,i,h,g,f,e,d,c,b,a"), lines("a,b,c,d,e,f,g,h,i,j,k,l"), "Either the lines do not start with the job's key"},
		{lines("a", ""), lines("a"), "LazyOutputFormat"},

		{lines("2,10"), lines("10,2"), "A's keys are sorted as numbers, and B's are sorted by their bytes"},
		{lines("\uff21,😀,😁"), lines("😀,😁,\uff21"), "B's are sorted by UTF-16 units"},
		{lines("B,a,c"), lines("a,B,c"), "B's are sorted without regard to case"},
		{lines("a,b,c"), lines("c,b,a"), "B's are sorted by their bytes, descending"},
		{lines("a,b,c"), lines("b,c,a"), "B's are in none of the usual orders"},

		{lines("a=1"), lines("a=2"), "-separator and -fields"},
		{lines("a:x"), lines("a:y"), ""},
		{lines("a:1"), lines("a:1\r"), "ends in CR"},
		{lines("a"), lines("a\r"), "ends in CR"},
		{lines("a:1"), lines("\ufeffa:1"), "byte order mark"},
		{lines("a:1,b:2"), parts("\xff\xfea\x00\t\x001\x00\n\x00b\x00\t\x002\x00\n\x00"), "UTF-16"},
		{lines("a:\ufffd"), lines("a:\xff"), "malformed UTF-8"},
		{lines("\ufffd:1"), lines("\xff:1"), "malformed UTF-8"},
		{lines("a:x\u00a0"), lines("a:x"), "Java's trim"},
		{lines("a\u00a0b:1"), lines("a:1,b:1"), "StringTokenizer"},
		{lines("a:1"), lines(":1,a:1"), "Java's split"},
		{lines("a:1"), lines("a:1,"), "The line is empty"},
		{lines("\u00e9:1"), lines("e\u0301:1"), "NFD"},
		{lines("a:X,b:1"), lines("a:x,b:2"), "For 1 of these: Only the case"},
		{parts("a\t1,50\n"), lines("a:1.50"), "decimal comma"},
		{lines("a:-2147483648"), lines("a:2147483648"), "wraps at 32 bits"},
		{lines("a:0.6"), lines("a:0.6000000000000001"), "order of the values"},
		{lines("a:0.1"), lines("a:0.10000000149011612"), "32-bit float"},
		{lines("a:1.01"), lines("a:1.00"), "half up"},
		{lines("a:0.333333"), lines("a:0.3333333333333333"), "fewer digits"},
		{lines("a:1.0"), lines("a:1"), "Double.toString"},
		{lines("a:5.0497541E9"), lines("a:5.049754E9"), "howdah.floats.jdk=17"},
		{lines("a:x 3.92694E9 1.5"), lines("a:x 3.9269399E9 1.5"), "howdah.floats.jdk=17"},
		{lines("-1.9999999999999998E23:1"), lines("-2.0E23:1"), "howdah.floats.jdk=17"},
		{lines("a:140165010038807088.00"), lines("a:140165010038807090.00"), "howdah.floats.jdk=17"},
		{lines("3.9269399E9:1", ""), lines("", "3.92694E9:1"), "other digits give another hash"},
		{lines("a:3.9269398E9"), lines("a:3.92694E9"), ""},
		{lines("a:3.9269399E8"), lines("a:3.92694E9"), ""},
		{lines("a:3.9269399E9 x"), lines("a:3.92694E9 y"), ""},
	} {
		r := diffOf(t, test.a, test.b)
		if got := r.causes(); r.Same || !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("want the cause %q:\n%s", test.want, r)
		}
	}
}

func TestTheFiltersOfBloomMapFilesAreCompared(t *testing.T) {
	without := bloomMapFile(t, "")
	delete(without, "part-r-00000/bloom")
	if r := diffOf(t, bloomMapFile(t, "\x01\x02"), bloomMapFile(t, "\x01\x02")); !r.Same || !strings.Contains(r.String(), "indexes of MapFiles are not compared") {
		t.Errorf("got\n%s", r)
	}
	for cause, other := range map[string]files{"a filter is damaged": bloomMapFile(t, "\x01\x00"), "Only one side": without} {
		if r := diffOf(t, bloomMapFile(t, "\x01\x02"), other); r.Same || r.counts() != "filter=1" || !strings.Contains(r.causes(), cause) {
			t.Errorf("want the cause %q:\n%s", cause, r)
		}
	}
}

func TestEachSymptomIsExplained(t *testing.T) {
	if i := slices.Index(explanations[noSymptom+1:], ""); i >= 0 {
		t.Errorf("symptom %d is not", i+1)
	}
}
