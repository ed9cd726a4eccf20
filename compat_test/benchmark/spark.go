//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// sparkSettings spare one machine the work that pays only on many.
var sparkSettings = []string{
	fmt.Sprintf("-Dspark.master=local[%d]", cores),
	fmt.Sprint("-Dspark.sql.shuffle.partitions=", cores),
	"-Dspark.sql.adaptive.enabled=false",
	"-Dspark.shuffle.compress=false",
	"-Dspark.shuffle.spill.compress=false",
	"-Dspark.shuffle.checksum.enabled=false",
	"-Dspark.shuffle.file.buffer=1m",
	"-Dspark.hadoop.io.file.buffer.size=131072",
	"-Dspark.ui.enabled=false",
	// spark-submit would add these.
	"--add-opens=java.base/java.lang=ALL-UNNAMED",
	"--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
	"--add-opens=java.base/java.nio=ALL-UNNAMED",
	"--add-opens=java.base/java.util=ALL-UNNAMED",
	"--add-opens=java.base/jdk.internal.ref=ALL-UNNAMED",
	"--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
}

var spark = contender{
	name: "Spark", needs: javaNeeds, slow: true,
	runs: func(b benchmark) bool { return b.group == tuned || b.place == onHDFS },
	find: func(ctx context.Context, _ string) (program, error) {
		classPath, err := installSpark(ctx)
		if err != nil {
			return program{}, err
		}
		installed, err := hadoop.Install("") // for its native library
		if err != nil {
			return program{}, err
		}
		version, err := versionOf(exec.CommandContext(ctx, "java", "-cp", classPath, "SparkJobs", "version"), `Spark (\S+)`)
		return program{version, func(ctx context.Context, j job) (*exec.Cmd, error) {
			paths := []string{
				"-cp", strings.TrimPrefix(j.confDir+":"+classPath, ":"),
				"-Djava.library.path=" + installed.NativeDir,
				"-Dspark.local.dir=" + j.scratch,
			}
			name := j.job
			if j.place == onHDFS {
				name = j.name
			}
			args := []string{"SparkJobs", name, strconv.Itoa(j.reducers), j.in, j.out}
			cmd := exec.CommandContext(ctx, "java", slices.Concat(paths, localJVM, sparkSettings, args)...)
			cmd.Env = append(os.Environ(), "SPARK_LOCAL_IP=127.0.0.1")
			return cmd, nil
		}}, err
	},
}

// installSpark fetches Spark and compiles its jobs, unless they are in the cache.
func installSpark(ctx context.Context) (classPath string, err error) {
	pom, jobs := source("spark/pom.xml"), source("spark/SparkJobs.java")
	jarDir, err := hadoop.Cached("spark-jars", []string{pom}, func(dir string) *exec.Cmd {
		return exec.CommandContext(ctx, "mvn", "-q", "-B", "-f", pom, "-DoutputDirectory="+dir, "dependency:copy-dependencies")
	})
	if err != nil {
		return "", err
	}
	jars := filepath.Join(jarDir, "*")
	classes, err := hadoop.Cached("spark-classes", []string{pom, jobs}, func(dir string) *exec.Cmd {
		return exec.CommandContext(ctx, "javac", "--release", "17", "-proc:none", "-cp", jars, "-d", dir, jobs)
	})
	return strings.Join([]string{classes, source("spark"), jars}, ":"), err
}
