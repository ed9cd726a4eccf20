package s3test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/internal/system/freeport"
)

// versityRelease is also named in .ci/run.
const versityRelease = "github.com/versity/versitygw/cmd/versitygw@v1.8.0"

// findVersity returns the path of versitygw, which it installs among the tests' tools if need be.
var findVersity = sync.OnceValues(func() (string, error) {
	cache := os.Getenv("XDG_CACHE_HOME")
	if cache == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", err
		}
		cache = filepath.Join(home, ".cache")
	}
	tools := filepath.Join(cache, "howdah", "tools")
	installed := filepath.Join(tools, "versitygw")
	for _, name := range []string{installed, "versitygw"} {
		if program, err := exec.LookPath(name); err == nil {
			return program, nil
		}
	}
	fmt.Fprintf(os.Stderr, "Installing %s into %s.\n", versityRelease, tools)
	install := exec.Command("go", "install", versityRelease)
	install.Env = slices.Concat(inherited, []string{"GOBIN=" + tools, "CGO_ENABLED=0"}) // The machine's proxy may be needed.
	if output, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go install %s: %w\n%s", versityRelease, err, output)
	}
	return exec.LookPath(installed)
})

func (s *Server) runVersity(ctx context.Context, dir string) error {
	program, err := findVersity()
	if err != nil {
		return err
	}
	ports, err := freeport.Find(1)
	if err != nil {
		return err
	}
	return s.runProgram(ctx, dir, ports[0], program,
		"--access", AccessKey, "--secret", SecretKey, "--region", Region, "--port", loopback+":"+ports[0],
		"--keep-alive", "--quiet", "posix", ".")
}

func (s *Server) runSeaweed(ctx context.Context, dir string) error {
	program, err := exec.LookPath("weed")
	if err != nil {
		return fmt.Errorf("%w (conda-forge has it in the package seaweedfs)", err)
	}
	services := []string{"s3", "master", "volume", "filer"}
	ports, err := freeport.Find(2 * len(services))
	if err != nil {
		return err
	}
	arguments := []string{
		"server", "-s3", "-dir=.", "-ip=" + loopback, "-ip.bind=" + loopback, "-s3.ip.bind=" + loopback, "-s3.port.iceberg=0",
		"-master.telemetry=false", "-master.volumeSizeLimitMB=1024", "-volume.max=64",
		"-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock",
	}
	for i, service := range services {
		arguments = append(arguments,
			fmt.Sprintf("-%s.port=%s", service, ports[2*i]), fmt.Sprintf("-%s.port.grpc=%s", service, ports[2*i+1]))
		s.litter = append(s.litter, fmt.Sprintf("/tmp/seaweedfs-%s-grpc-%s.sock", service, ports[2*i+1]))
	}
	return s.runProgram(ctx, dir, ports[0], program, arguments...)
}
