// Package javac has the JDK's compiler parse and type Java source, and returns
// the result as a [tree.Program].
//
// The Java program in the directory java does the asking. It is compiled once,
// into the user's cache directory. No annotation processor and none of the
// user's code is run.
//
// Errors in the source are no errors here: each is a [tree.Problem] on the
// smallest statement or declaration that it spoils.
package javac

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Request says what to read.
type Request struct {
	Sources   []Source
	ClassPath []string // jars and folders, without wildcards: see [ClassPath]
	Encoding  string   // of the sources, as Java names it; UTF-8 if empty

	// SaveDir, if set, is a directory that keeps javac's answers, so that the
	// same request runs it only once. It is for those who work on the
	// translator: a change inside a jar, or another JDK, goes unnoticed.
	SaveDir string
}

// Read returns the typed tree of the sources.
func Read(ctx context.Context, r Request) (*tree.Program, error) {
	question := r.encode()
	saved := filepath.Join(r.SaveDir, fmt.Sprintf("%s-%x.json", programVersion(), sha256.Sum256(question)))
	if r.SaveDir != "" {
		if answer, err := os.ReadFile(saved); err == nil {
			return decode(answer)
		}
	}
	answer, err := ask(ctx, question)
	if err != nil {
		return nil, err
	}
	if r.SaveDir != "" {
		if err := save(saved, answer); err != nil {
			return nil, err
		}
	}
	return decode(answer)
}

// encode returns the request as Main.readRequest wants it.
func (r Request) encode() []byte {
	var b []byte
	count := func(n int) { b = binary.BigEndian.AppendUint32(b, uint32(n)) }
	text := func(s string) {
		count(len(s))
		b = append(b, s...)
	}
	text(cmp.Or(r.Encoding, "UTF-8"))
	count(len(r.ClassPath))
	for _, entry := range r.ClassPath {
		text(entry)
	}
	count(len(r.Sources))
	for _, source := range r.Sources {
		text(source.Path)
		text(string(source.Content))
	}
	return b
}

// ask runs the Java program.
func ask(ctx context.Context, question []byte) ([]byte, error) {
	jdk, err := findJDK()
	if err != nil {
		return nil, err
	}
	classes, err := jdk.compileProgram(ctx)
	if err != nil {
		return nil, err
	}
	// The answer goes to a file, since the JVM may print warnings of its own.
	dir, err := os.MkdirTemp("", "howdah-port-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	answer := filepath.Join(dir, "tree.json")
	cmd := jdk.command(ctx, "java", "-Xss256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
		"-cp", jdk.classPath(classes), "Main", answer)
	cmd.Stdin = bytes.NewReader(question)
	if err := run(ctx, cmd); err != nil {
		return nil, err
	}
	return os.ReadFile(answer)
}

// save writes a file so that no other process can see a part of it.
func save(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d", name, os.Getpid())
	if err := os.WriteFile(partial, content, 0o666); err != nil {
		return err
	}
	return os.Rename(partial, name)
}
