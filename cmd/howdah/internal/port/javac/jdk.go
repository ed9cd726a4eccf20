package javac

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

//go:embed java/*.java
var program embed.FS

// programFiles returns the names of the Java program's files.
func programFiles() []string {
	names, _ := fs.Glob(program, "java/*.java") // The pattern is well formed.
	return names
}

// programVersion changes whenever the Java program does.
var programVersion = sync.OnceValue(func() string {
	hash := sha256.New()
	for _, name := range programFiles() {
		text, _ := program.ReadFile(name) // It is embedded.
		hash.Write(text)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
})

// ErrNoJDK says that there is no compiler to ask.
var ErrNoJDK = errors.New("this command needs a JDK, version 8 or later, to read Java")

// CheckJDK returns an error that wraps [ErrNoJDK] if there is none.
func CheckJDK() error {
	_, err := findJDK()
	return err
}

// A jdk is the directory that holds java and javac.
type jdk string

// findJDK looks in $JAVA_HOME, as Hadoop does, or else on the PATH.
func findJDK() (jdk, error) {
	name, advice := "javac", "there is no javac on the PATH, and JAVA_HOME is not set"
	if home := os.Getenv("JAVA_HOME"); home != "" {
		name, advice = filepath.Join(home, "bin", "javac"), "JAVA_HOME is "+home+", which has no bin/javac"
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%w: %s", ErrNoJDK, advice)
	}
	path, err = filepath.EvalSymlinks(path)
	return jdk(filepath.Dir(path)), err
}

func (j jdk) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, filepath.Join(string(j), name), args...)
}

// classPath returns a directory of classes, and the jar that is JDK 8's compiler.
func (j jdk) classPath(classes string) string {
	return classes + string(os.PathListSeparator) + filepath.Join(string(j), "..", "lib", "tools.jar")
}

// compileProgram returns the directory of the Java program's classes.
func (j jdk) compileProgram(ctx context.Context) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	// One JDK may not run what another has compiled.
	which := sha256.Sum256([]byte(j))
	classes := filepath.Join(cache, "howdah", "port", fmt.Sprintf("%s-%.6x", programVersion(), which))
	if _, err := os.Stat(classes); err == nil {
		return classes, nil
	}
	if err := os.MkdirAll(filepath.Dir(classes), 0o777); err != nil {
		return "", err
	}
	partial, err := os.MkdirTemp(filepath.Dir(classes), "partial-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(partial) }()
	if err := os.CopyFS(partial, program); err != nil {
		return "", err
	}
	cmd := j.command(ctx, "javac", "-proc:none", "-nowarn", "-source", "8", "-target", "8", "-cp", j.classPath("."), "-d", ".")
	cmd.Args, cmd.Dir = append(cmd.Args, programFiles()...), partial
	if err := run(ctx, cmd); err != nil {
		return "", err
	}
	if err := os.Rename(partial, classes); err != nil {
		if _, statErr := os.Stat(classes); statErr != nil { // Otherwise another process was first.
			return "", err
		}
	}
	return classes, nil
}

// exitRefused is the code of the Java program when it has printed what is wrong with the request.
const exitRefused = 3

// run runs a command, and returns what it printed as its error.
func run(ctx context.Context, cmd *exec.Cmd) error {
	output, err := cmd.CombinedOutput()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case cmd.ProcessState.ExitCode() == exitRefused:
		return errors.New(string(bytes.TrimSpace(output)))
	}
	return fmt.Errorf("%s: %w: %s", cmd.Path, err, bytes.TrimSpace(output))
}
