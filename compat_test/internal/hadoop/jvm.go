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
	"slices"
	"strconv"
	"strings"
	"sync"
)

// JVM says how to start java. Its fields are those of [Probe].
type JVM struct {
	MinJDK  int
	ConfDir string
	Flags   []string
	Env     []string
}

// Command is [JVM.Command] with no configuration directory.
func Command(ctx context.Context, minJDK int, args ...string) (*exec.Cmd, error) {
	return JVM{MinJDK: minJDK}.Command(ctx, args...)
}

// Command returns a java command that has Hadoop, its native library and the
// classes of compat_test/java. The first call fetches and compiles them, into
// the user's cache directory.
func (j JVM) Command(ctx context.Context, args ...string) (*exec.Cmd, error) {
	installed, err := install()
	if err != nil {
		return nil, err
	}
	java, err := findJava(j.MinJDK)
	if err != nil {
		return nil, err
	}
	classPath := installed.classPath
	if j.ConfDir != "" {
		classPath = slices.Concat([]string{j.ConfDir}, classPath)
	}
	paths := []string{
		"-cp", strings.Join(classPath, string(filepath.ListSeparator)),
		"-Djava.library.path=" + installed.nativeDir,
	}
	cmd := exec.CommandContext(ctx, java, slices.Concat(paths, j.Flags, args)...)
	// The JVM takes the encoding of file names from the locale.
	cmd.Env = slices.Concat(os.Environ(), []string{"LC_ALL=C.UTF-8"}, j.Env)
	return cmd, nil
}

type installation struct {
	classPath []string
	nativeDir string // holds libhadoop
}

// nativeBuilds names the builds of libhadoop in the jar that pom.xml unpacks.
var nativeBuilds = map[string]string{
	"linux/amd64":   "Linux-amd64",
	"linux/arm64":   "Linux-aarch64",
	"linux/ppc64le": "Linux-ppc64le",
	"darwin/amd64":  "Mac_OS_X-x86_64",
	"darwin/arm64":  "Mac_OS_X-aarch64",
}

var install = sync.OnceValues(func() (installation, error) {
	_, thisFile, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(thisFile), "..", "..")
	pom, sourceDir := filepath.Join(root, "pom.xml"), filepath.Join(root, "java")

	jarDir, err := cached("jars", []string{pom}, func(dir string) *exec.Cmd {
		return exec.Command("mvn", "-q", "-B", "-f", pom, "-Dinto="+dir, "dependency:copy-dependencies", "dependency:unpack")
	})
	if err != nil {
		return installation{}, err
	}
	jars := filepath.Join(jarDir, "*")
	sources, err := filepath.Glob(filepath.Join(sourceDir, "*.java"))
	if err != nil {
		return installation{}, err
	}
	classes, err := cached("classes", append([]string{pom}, sources...), func(dir string) *exec.Cmd {
		args := []string{"--release", "17", "-encoding", "UTF-8", "-proc:none", "-cp", jars, "-d", dir}
		return exec.Command("javac", append(args, sources...)...)
	})
	return installation{
		classPath: []string{classes, sourceDir, jars},
		nativeDir: filepath.Join(jarDir, "nativelib", nativeBuilds[runtime.GOOS+"/"+runtime.GOARCH]),
	}, err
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
