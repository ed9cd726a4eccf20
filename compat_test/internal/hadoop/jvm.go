package hadoop

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

// Command returns a java command whose class path holds Hadoop and the classes
// of compat_test/java. The first call fetches and compiles them, into the
// user's cache directory. minJDK is as in [Probe].
func Command(ctx context.Context, minJDK int, args ...string) (*exec.Cmd, error) {
	path, err := classPath()
	if err != nil {
		return nil, err
	}
	java, err := findJava(minJDK)
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, java, append([]string{"-cp", path}, args...)...)
	// The JVM takes the encoding of file names from the locale.
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	return cmd, nil
}

var classPath = sync.OnceValues(func() (string, error) {
	_, thisFile, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(thisFile), "..", "..")
	pom, sourceDir := filepath.Join(root, "pom.xml"), filepath.Join(root, "java")

	jarDir, err := cached("jars", []string{pom}, func(dir string) *exec.Cmd {
		return exec.Command("mvn", "-q", "-B", "-f", pom, "dependency:copy-dependencies", "-DoutputDirectory="+dir)
	})
	if err != nil {
		return "", err
	}
	jars := filepath.Join(jarDir, "*")
	sources, err := filepath.Glob(filepath.Join(sourceDir, "*.java"))
	if err != nil {
		return "", err
	}
	classes, err := cached("classes", append([]string{pom}, sources...), func(dir string) *exec.Cmd {
		args := []string{"--release", "17", "-encoding", "UTF-8", "-proc:none", "-cp", jars, "-d", dir}
		return exec.Command("javac", append(args, sources...)...)
	})
	return strings.Join([]string{classes, sourceDir, jars}, string(filepath.ListSeparator)), err
})

// cached returns the directory that build fills from the given files, and runs
// build only if it has not seen their content before.
func cached(kind string, inputs []string, build func(dir string) *exec.Cmd) (string, error) {
	hash := sha256.New()
	for _, input := range inputs {
		data, err := os.ReadFile(input)
		if err != nil {
			return "", err
		}
		hash.Write(data)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "howdah", fmt.Sprintf("%s-%x", kind, hash.Sum(nil)[:8]))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}

	work := dir + "." + strconv.Itoa(os.Getpid())
	if err := os.MkdirAll(work, 0o755); err != nil {
		return "", err
	}
	defer os.RemoveAll(work) //nolint:errcheck // Only a leftover in a cache.
	cmd := build(work)
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, output)
	}
	if err := os.Rename(work, dir); err != nil && !os.IsExist(err) {
		return "", err
	}
	return dir, nil
}

var javaVersion = regexp.MustCompile(`version "(\d+)`)

// findJava looks for a JDK of at least the given release.
func findJava(minRelease int) (string, error) {
	if minRelease == 0 {
		return "java", nil
	}
	installed, _ := filepath.Glob("/usr/lib/jvm/*/bin/java") // The pattern is well formed.
	for _, java := range append([]string{os.Getenv("HOWDAH_NEW_JAVA"), "java"}, installed...) {
		banner, _ := exec.Command(java, "-version").CombinedOutput() // No banner, no match.
		if match := javaVersion.FindSubmatch(banner); match != nil {
			if release, _ := strconv.Atoi(string(match[1])); release >= minRelease {
				return java, nil
			}
		}
	}
	return "", fmt.Errorf("found no JDK %d or later: set HOWDAH_NEW_JAVA to its java command", minRelease)
}
