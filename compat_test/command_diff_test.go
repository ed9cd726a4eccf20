package compat

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var commandPartitionProbe = hadoop.Probe{Class: "CommandPartitionProbe"}

type (
	commandKeys struct {
		Type     string   `json:"type"`
		By       string   `json:"by,omitempty"` // HashPartitioner if empty
		Reducers int      `json:"reducers"`
		Keys     []string `json:"keys"`
	}
	commandPlaces struct{ Hashes, Partitions []int }
)

func TestCommandPartition(t *testing.T) {
	texts := []string{"", "a", "hello", "-n", "and/or", "two words", "é", "中国", "😀", "polygenelubricants"}
	floats := []string{"0", "-0.0", "1", "-2.5", "0.1", "1.0E7", "1e-45", "NaN", "Infinity", "-Infinity"}
	var questions []commandKeys
	for _, name := range writableTypeNames {
		keys, typed := map[string][]string{"Text": texts, "UTF8": texts, "Float": floats, "Double": floats}[name]
		if !typed {
			keys = writableSamples[name]
		}
		questions = append(questions, commandKeys{Type: name, Reducers: 7, Keys: keys})
	}
	for _, reducers := range []int{1, 2, 1000, math.MaxInt32} {
		questions = append(questions, commandKeys{Type: "Text", Reducers: reducers, Keys: texts})
	}

	howdah := commandBuild(t)
	for i, places := range hadoop.Recorded[commandPlaces](t, commandPartitionProbe, "command_partition", questions) {
		q := questions[i]
		var want strings.Builder
		for j, key := range q.Keys {
			fmt.Fprintf(&want, "%s\t%d\t%d\n", key, places.Hashes[j], places.Partitions[j])
		}
		args := append([]string{"partition", "-n", fmt.Sprint(q.Reducers), "-type", q.Type, "--"}, q.Keys...)
		if got, stderr, code := howdah.run(t, "", nil, args...); got != want.String() || code != 0 {
			t.Errorf("%s exits with %d: %s\n   got %q\nHadoop %q", args, code, stderr, got, &want)
		}
	}
}

func TestCommandDiffNamesJavasPartitioners(t *testing.T) {
	var words, numbers []string
	for i := range 40 {
		words = append(words, fmt.Sprint([]string{"word", "été", "中国", "😀"}[i%4], i*i*i*7919))
		numbers = append(numbers, fmt.Sprint(int64(i-20)*987654321987))
	}
	const reducers = 5
	questions := []commandKeys{
		{"Text", "", reducers, words}, {"java.lang.String", "", reducers, words},
		{"Text", "abs", reducers, words}, {"java.lang.String", "floorMod", reducers, words},
		{"Text", "field", reducers, words}, {"Text", "", reducers, words},
		{"Long", "", reducers, numbers}, {"java.lang.Long", "", reducers, numbers},
	}
	causes := []string{
		"A places keys by Text.hashCode, and B by String.hashCode.",
		"A places keys by abs(hash) % n of Text.hashCode, and B by floorMod(hash, n) of String.hashCode.",
		"A places keys by KeyFieldBasedPartitioner's hash, and B by Text.hashCode.",
		"A places keys by IntWritable's or LongWritable's hashCode, and B by java.lang.Long.hashCode.",
	}
	answers := hadoop.Recorded[commandPlaces](t, commandPartitionProbe, "command_placement", questions)
	output := func(i int) string {
		files := jobFiles{"_SUCCESS": ""}
		for j, key := range questions[i].Keys {
			files[fmt.Sprintf("part-r-%05d", answers[i].Partitions[j])] += hadoop.Bytes(key + "\t1\n")
		}
		return writeFiles(t, files)
	}

	howdah := commandBuild(t)
	for i, cause := range causes {
		moved := 0
		for j, part := range answers[2*i].Partitions {
			if part != answers[2*i+1].Partitions[j] {
				moved++
			}
		}
		stdout, stderr, code := howdah.run(t, "", nil, "diff", "-json", output(2*i), output(2*i+1))
		if code != 1 || !strings.Contains(stdout, cause) || !strings.Contains(stdout, fmt.Sprintf(`"count": %d,`, moved)) {
			t.Errorf("want %d moved and %q, got %d:\n%s%s", moved, cause, code, stdout, stderr)
		}
	}
}

// Each file that Hadoop writes must equal the text that Hadoop prints of the same records.
func TestCommandDiffOnHadoopsFiles(t *testing.T) {
	records := []writableNode{writableText("中"), writableLeaf("Double", writableDoubleBits(1e7)), writableText("b"), writableLeaf("Double", writableDoubleBits(-0.1))}
	q := commandQuestion{Paths: []string{"plain"}, Files: []commandFile{{Name: "plain", Compression: "NONE", Records: records}}}
	for _, c := range [][2]string{{"default", ".deflate"}, {"gzip", ".gz"}, {"bzip2", ".bz2"}, {"snappy", ".snappy"}, {"lz4", ".lz4"}} {
		q.Files = append(q.Files,
			commandFile{Name: "text" + c[1], Codec: c[0], Text: "中\t1.0E7\nb\t-0.1\n"},
			commandFile{Name: "record-" + c[0], Codec: c[0], Compression: "RECORD", Records: records},
			commandFile{Name: "block-" + c[0], Codec: c[0], Compression: "BLOCK", Records: records})
	}
	answer := hadoop.Recorded[commandAnswer](t, commandTextProbe, "command_diff", []commandQuestion{q})[0]
	answer.Files["printed"] = answer.Stdout
	howdah, dir := commandBuild(t), writeFiles(t, answer.Files)
	for _, file := range q.Files {
		if stdout, stderr, code := howdah.run(t, dir, nil, "diff", "-accept", "format", "printed", file.Name); code != 0 || strings.Count(stdout, "(2 records") != 2 {
			t.Errorf("%s: exits with %d:\n%s%s", file.Name, code, stdout, stderr)
		}
	}
}
