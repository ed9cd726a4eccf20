package stream_test

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/internal/system/links"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/stream"
)

// Wherever a buffer ends, the lines are those of java.ScanLines.
func FuzzReadLine(f *testing.F) {
	f.Add([]byte("a\r\n\r\r\nb\xe2\x82\n\nc\r"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want []string
		scanner := bufio.NewScanner(bytes.NewReader(data))
		scanner.Buffer(nil, len(data)+2)
		for scanner.Split(java.ScanLines); scanner.Scan(); {
			want = append(want, java.ToString(scanner.Bytes()))
		}
		reader := stream.NewReader(stream.NewInput(iotest.OneByteReader(bytes.NewReader(data))), lang.UTF8)
		for line, ok, _ := reader.ReadLine(); ok; line, ok, _ = reader.ReadLine() {
			got = append(got, line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestAReadErrorIsNoEnd(t *testing.T) {
	broken := errors.New("broken")
	in := stream.NewInput(iotest.ErrReader(broken))
	_, nextErr := in.Next()
	_, fillErr := in.Fill(make([]byte, 1))
	_, _, lineErr := stream.NewReader(in, lang.UTF8).ReadLine()
	in.DataInput().ReadVLong()
	for i, err := range []error{nextErr, fillErr, lineErr, in.DataInput().Err()} {
		if !errors.Is(err, broken) {
			t.Errorf("call %d: %v", i, err)
		}
	}
}

func TestLinksOfTheCache(t *testing.T) {
	cache := func(text string) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "words"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		links.Add(dir)
		t.Cleanup(func() { links.Remove(dir) })
	}
	cache("one")
	cache("one")
	if text, err := stream.NewFile("./words").ReadText(lang.UTF8); text != "one" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	cache("two")
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("with two files of one name: %v", err)
		}
	}()
	stream.NewFile("words").Exists()
}
