// Package doctor is "howdah doctor": it tells whether this machine can run Go jobs
// on its cluster or on a bucket, and what to change if it cannot.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/yarn"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Args describes the arguments of [Run].
const Args = `[s3a://BUCKET/DIR]

Checks each thing that a job on YARN needs, runs one map and one reduce, and
removes what it wrote. It exits with 1 if a check fails.

Given a directory in S3, it checks that instead, and needs no cluster.`

// examination holds what each check finds for those after it.
type examination struct {
	conf     *conf.Configuration
	settings *yarn.Settings
	cluster  *yarn.Cluster
	fsys     filesystem.FileSystem
	scratch  filesystem.Path // the zero Path until it exists
}

// check returns what it has found, or what is wrong.
type check struct {
	name  string
	run   func(context.Context) (string, error)
	needs []string
}

// Run prints a verdict for each check. It returns an error unless all have passed.
func Run(ctx context.Context, c *conf.Configuration, args []string, stdout io.Writer, warn func(error)) error {
	if len(args) > 1 {
		return fmt.Errorf("%w: want generic options and at most one s3a://BUCKET/DIR, got %q", tool.ErrUsage, args)
	}
	if len(args) == 1 {
		return examineBucket(ctx, c, args[0], stdout, warn)
	}
	e := &examination{conf: c}
	defer e.cleanUp(context.WithoutCancel(ctx), warn)
	return runChecks(ctx, stdout, "jobs cannot run on the cluster", []check{
		{"configuration", e.checkConfiguration, nil},
		{"program", e.checkProgram, nil},
		{"login", e.checkLogin, []string{"configuration"}},
		{"HDFS", e.checkHDFS, []string{"login"}},
		{"YARN", e.checkYARN, []string{"login"}},
		{"job", e.checkJob, []string{"program", "HDFS", "YARN"}},
	})
}

func runChecks(ctx context.Context, stdout io.Writer, consequence string, checks []check) error {
	passed := map[string]bool{}
	var failed []string
	for _, check := range checks {
		var lacking []string
		for _, name := range check.needs {
			if !passed[name] {
				lacking = append(lacking, name)
			}
		}
		verdict, finding := "skipped", "needs "+strings.Join(lacking, ", ")
		if lacking == nil {
			var err error
			verdict = "ok"
			if finding, err = check.run(ctx); err != nil {
				verdict, finding, failed = "FAILED", err.Error(), append(failed, check.name)
			}
			passed[check.name] = err == nil
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		finding = settings.HideSecrets(finding)
		label := fmt.Sprintf("%-8s %-14s ", verdict, check.name)
		if _, err := fmt.Fprintln(stdout, label+strings.ReplaceAll(finding, "\n", "\n"+strings.Repeat(" ", len(label)))); err != nil {
			return err
		}
	}
	if failed != nil {
		return fmt.Errorf("%s: see %s above", consequence, strings.Join(failed, " and "))
	}
	return nil
}

func (e *examination) checkConfiguration(context.Context) (finding string, err error) {
	finding = "HADOOP_CONF_DIR is not set, so only the options count: set it if a check below fails"
	if dir := os.Getenv("HADOOP_CONF_DIR"); dir != "" {
		finding = "read from " + dir
	}
	if name, _ := e.conf.GetTrimmed(settings.FrameworkKey, "local"); name != "yarn" {
		finding += fmt.Sprintf("\n%s is %q: to run a job on the cluster, pass -D %[1]s=yarn", settings.FrameworkKey, name)
		e.conf.Set(settings.FrameworkKey, "yarn")
	}
	e.settings, err = yarn.ReadSettings(e.conf)
	return finding, err
}

func (e *examination) checkProgram(context.Context) (string, error) {
	file, err := yarn.Executable(e.conf)
	return file + " is a static Linux program", err
}

func (e *examination) checkLogin(context.Context) (_ string, err error) {
	if e.cluster, err = yarn.Connect(e.conf); err != nil {
		return "", err
	}
	login := e.cluster.Login()
	if !login.Secure() {
		return login.User() + ", without Kerberos", nil
	}
	return fmt.Sprintf("%s, known to the cluster as %s", login.User(), login.ShortName()), nil
}

func (e *examination) checkYARN(ctx context.Context) (string, error) {
	nodes, err := e.cluster.Nodes(ctx)
	finding := fmt.Sprintf("the ResourceManager at %s has %d active, %d unhealthy and %d lost NodeManagers", nodes.Manager, nodes.Active, nodes.Unhealthy, nodes.Lost)
	if err == nil && nodes.Active == 0 {
		err = errors.New(finding + ": start one")
	}
	return finding, err
}

func (e *examination) cleanUp(ctx context.Context, warn func(error)) {
	if e.scratch != (filesystem.Path{}) {
		if err := e.fsys.RemoveAll(ctx, e.scratch); err != nil {
			warn(err)
		}
	}
	if e.cluster != nil {
		e.cluster.Close()
	}
}
