package cluster

import (
	"context"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// Env returns the KEY=value pairs that make a process a client of the cluster:
// HADOOP_CONF_DIR, and with Kerberos also KRB5_CONFIG and KRB5CCNAME.
func (c *Cluster) Env() []string {
	env := []string{"HADOOP_CONF_DIR=" + c.ConfDir}
	if c.Login != nil {
		env = append(env, "KRB5_CONFIG="+c.Login.Krb5Conf, "KRB5CCNAME=FILE:"+c.Login.TicketCache)
	}
	return env
}

// Probe returns a probe whose `new Configuration()` has the cluster's site
// files, and which is logged in as [User] if the cluster has Kerberos.
func (c *Cluster) Probe(class string) hadoop.Probe {
	jvm := c.client()
	return hadoop.Probe{Class: class, ConfDir: jvm.ConfDir, Flags: jvm.Flags, Env: jvm.Env, Version: jvm.Version}
}

// Tool runs the main method of a class as [Cluster.Probe] would, and returns
// its standard output. If it fails, the error holds its standard error.
func (c *Cluster) Tool(ctx context.Context, class string, args ...string) (string, error) {
	return run(ctx, c.client(), class, args...)
}

// Shell is `hadoop fs`, by way of [Cluster.Tool].
func (c *Cluster) Shell(ctx context.Context, args ...string) (string, error) {
	return c.Tool(ctx, "org.apache.hadoop.fs.FsShell", args...)
}

func (c *Cluster) client() hadoop.JVM {
	jvm := c.jvm(c.ConfDir)
	if c.Login != nil {
		jvm.Env = append(jvm.Env, keytabLogin(c.Login.Principal, c.Login.Keytab)...)
	}
	return jvm
}

// keytabLogin returns the variables from which a Java client logs in.
func keytabLogin(principal, keytab string) []string {
	return []string{"KRB5PRINCIPAL=" + principal, "KRB5KEYTAB=" + keytab}
}

// jvm is what daemons and clients have in common.
func (c *Cluster) jvm(confDir string) hadoop.JVM {
	flags := append(c.jvmFlags(), "--add-opens=java.base/java.lang=ALL-UNNAMED")
	return hadoop.JVM{ConfDir: confDir, Flags: flags, Version: c.options.Version}
}

// jvmFlags are also those of the JVMs in containers.
func (c *Cluster) jvmFlags() []string {
	flags := []string{
		"-Djava.net.preferIPv4Stack=true",
		// Many short-lived JVMs share a few cores, and a killed one leaves its performance data behind.
		"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
	}
	if c.Login != nil {
		flags = append(flags, "-Djava.security.krb5.conf="+c.Login.Krb5Conf)
	}
	return flags
}

// run waits for a class's main method, and returns its standard output.
func run(ctx context.Context, jvm hadoop.JVM, class string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd, err := jvm.Command(ctx, append([]string{tiedClass, class}, args...)...)
	if err != nil {
		return "", err
	}
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	done := make(chan error)
	if err := startTied(cmd, func(err error) { done <- err }); err != nil {
		return "", err
	}
	if err = <-done; err == nil {
		return stdout.String(), nil
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return stdout.String(), fmt.Errorf("%s %s: %w\n%s", class, strings.Join(args, " "), err, tail([]byte(stderr.String())))
}
