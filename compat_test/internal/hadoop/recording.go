package hadoop

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var record = flag.Bool("record", false, "rewrite the recordings from real Hadoop (needs -tags hadoop)")

// exchange is one line of a recording.
type exchange struct {
	Question json.RawMessage `json:"q"`
	Answer   json.RawMessage `json:"a"`
}

// Recorded returns Hadoop's answers as kept in testdata/name.jsonl. The
// answers must be the same on every run and on every machine.
func Recorded[A, Q any](t *testing.T, probe Probe, name string, questions []Q) []A {
	t.Helper()
	file := filepath.Join("testdata", name+".jsonl")
	asked := encode(t, questions)
	if *record && !live {
		t.Fatal("-record needs -tags hadoop")
	}
	var fresh []json.RawMessage
	if live {
		fresh = probe.ask(t, asked)
	}
	if *record {
		writeRecording(t, file, asked, fresh)
	}

	recordedQuestions, answers := readRecording(t, file)
	if !slices.EqualFunc(asked, recordedQuestions, sameJSON) {
		t.Fatalf("%s holds other questions: rerun with -tags hadoop -record", file)
	}
	for i, answer := range fresh {
		if !sameJSON(answer, answers[i]) {
			t.Errorf("%s:%d: Hadoop now answers %s", file, i+1, answer)
		}
	}
	return decode[A](t, answers)
}

func sameJSON(a, b json.RawMessage) bool { return bytes.Equal(a, b) }

func writeRecording(t *testing.T, file string, questions, answers []json.RawMessage) {
	t.Helper()
	exchanges := make([]exchange, len(questions))
	for i := range exchanges {
		exchanges[i] = exchange{questions[i], answers[i]}
	}
	var data []byte
	for _, line := range encode(t, exchanges) {
		data = append(append(data, line...), '\n')
	}
	if err := os.WriteFile(file, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func readRecording(t *testing.T, file string) (questions, answers []json.RawMessage) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatalf("%v: record it with -tags hadoop -record", err)
	}
	for line := range bytes.Lines(data) {
		var e exchange
		if err := json.Unmarshal(line, &e); err != nil {
			t.Fatalf("%s:%d: %v", file, len(questions)+1, err)
		}
		questions, answers = append(questions, e.Question), append(answers, e.Answer)
	}
	return questions, answers
}
