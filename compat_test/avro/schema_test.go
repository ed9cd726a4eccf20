package avro_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/io/avro/avrotest"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/record"
)

func recordOf(fields string) string { return `{"type":"record","name":"R","fields":[` + fields + `]}` }

func TestSchemasOfHeaders(t *testing.T) {
	var questions []question
	for _, text := range []string{
		`"int"`, `{"type":"int"}`, `{"type":"string","avro.java.string":"String","x":[1,{"b":null,"a":true}]}`, `[]`,
		"/* a comment */ // and another\n\"int\"", `{"type":"int","doc":"// none /* here */"}`,
		`{"type":"fixed","name":"a-b","size":0}`, `{"type":"fixed","name":"1","namespace":"x y","size":1,"aliases":["p","q.r"]}`,
		`{"type":"enum","name":"x.E","namespace":"unused","doc":"é\n\u0001😀","symbols":["a b",""],"default":"","z":1}`,
		`{"type":"error","name":"E","fields":[]}`,
		recordOf(`{"name":"a-b","type":"int","default":null}`),
		recordOf(`{"name":"u","type":["string","null"],"default":null,"order":"IGNORE","aliases":["v"],"doc":"d","p":"q"}`),
		recordOf(`{"name":"next","type":["null",{"type":"R"}]}`), recordOf(`{"name":"self","type":"R"}`),
		`{"type":"record","name":"n.R","fields":[{"name":"a","type":{"type":"fixed","name":"F","namespace":"","size":1}},{"name":"b","type":"F"}]}`,
		`{"type":"record","name":"n.R","fields":[{"name":"a","type":{"type":"fixed","name":"m.F","size":1}},{"name":"b","type":["m.F","R"]}]}`,
		`{"type":"bytes","logicalType":"decimal","precision":-1}`,

		``, `{`, `5`, `null`, `"int" "int"`, `"R"`, `{}`, `{"type":{"type":"int"}}`, `{"type":"array"}`, `{"type":"map","values":"x"}`,
		`["int","int"]`, `[["int"]]`, `[{"type":"array","items":"int"},{"type":"array","items":"long"}]`,
		`{"type":"fixed","name":"F"}`, `{"type":"fixed","name":"F","size":-1}`, `{"type":"fixed","name":"F","size":"1"}`, `{"type":"fixed","size":1}`,
		`{"type":"fixed","name":"int","size":1}`, `{"type":"fixed","name":"F","size":1,"aliases":"G"}`,
		`{"type":"enum","name":"E"}`, `{"type":"enum","name":"E","symbols":["a","a"]}`, `{"type":"enum","name":"E","symbols":["a"],"default":"b"}`,
		`{"type":"record","name":"R"}`, recordOf(`{"name":"a"}`), recordOf(`{"type":"int"}`), recordOf(`{"name":"a","type":"int","order":"up"}`),
		recordOf(`{"name":"a","type":"int"},{"name":"a","type":"int"}`), recordOf(`{"name":"a","type":` + recordOf(``) + `}`),
	} {
		questions = append(questions, question{Op: "schema", Schema: " " + text})
	}
	for i, java := range hadoop.Recorded[answer](t, probe, "schemas", questions) {
		switch s, err := avro.ParseSchema(questions[i].Schema); {
		case (err != nil) != (java.Error != ""):
			t.Errorf("%s: Java's error is %q, but ours is %v", questions[i].Schema, java.Error, err)
		case err == nil:
			wantSame(t, questions[i].Schema, java.Schema, s.String())
		}
	}
}

func resolveQuestions(r *rand.Rand, count int) (questions []question) {
	g := avrotest.Generator{Rand: r, Plain: true}
	for range count {
		s := g.Schema()
		questions = append(questions, question{Op: "resolve", Schema: s.String(), Reader: g.Evolve(s).String(), Values: asBytes(g.Values(s, 4))})
	}
	return questions
}

func TestResolution(t *testing.T) {
	questions := resolveQuestions(fixedRand(), 30)
	checkResolution(t, questions, hadoop.Recorded[answer](t, probe, "resolution", questions))
}

func checkResolution(t *testing.T, questions []question, answers []answer) {
	var resolved, refused, refusedSooner int
	for i, q := range questions {
		reader := parse(t, q.Reader)
		resolver, planErr := datum.NewResolver(parse(t, q.Schema), reader)
		if answers[i].Error != "" {
			t.Fatalf("Java fails with %s on\n%s\n%s", answers[i].Error, q.Schema, q.Reader)
		}
		for j, java := range answers[i].Text {
			d := new(datum.Decoder)
			d.Reset([]byte(q.Values[j]))
			if d.Fail(planErr); resolver != nil {
				d = resolver.Next(d)
			}
			ours := "[" + string(text.AppendJSON(nil, reader, d, 0)) + "]"
			switch err := d.Err(); {
			case errors.Is(err, record.ErrMismatch) && java == "":
				refused++
			case planErr != nil && (strings.Contains(java, "[]") || strings.Contains(java, "{}")):
				refusedSooner++ // Java notices items that do not fit only when there is one.
			case err == nil && java != "":
				resolved++
				wantSame(t, q.Schema+"\n"+q.Reader, parseJSON(t, java), parseJSON(t, ours))
			default:
				t.Errorf("Java gives %q, but our error is %v, for\n%s\n%s", java, err, q.Schema, q.Reader)
			}
		}
	}
	t.Logf("%d values resolved, %d refused by both, and %d refused by us before Java would", resolved, refused, refusedSooner)
	if resolved == 0 || refused == 0 {
		t.Error("the questions are one-sided")
	}
}

// parseJSON forgets the order of a map, and the digits of a float, which depend on the JDK.
func parseJSON(t *testing.T, text string) (tree any) {
	t.Helper()
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	must(t, d.Decode(&tree))
	return roundFloats(tree)
}

func roundFloats(tree any) any {
	switch tree := tree.(type) {
	case map[string]any:
		for key, value := range tree {
			tree[key] = roundFloats(value)
		}
	case []any:
		for i, value := range tree {
			tree[i] = roundFloats(value)
		}
	case json.Number:
		if f, err := tree.Float64(); err == nil && strings.Contains(tree.String(), ".") {
			return float32(f)
		}
	}
	return tree
}
