//go:build linux

package javabench

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
)

// jvmFlags choose the collector that takes the least CPU time. The young generation is small enough
// to be collected in every round, and its pages are touched before the first.
var jvmFlags = []string{"-XX:+UseSerialGC", "-Xms128m", "-Xmn16m", "-XX:+AlwaysPreTouch"}

// jvm is a running JavaBench.java.
type jvm struct {
	*hadoop.Server
	checksum int64
}

func startJVM(ctx context.Context, c Case, inputs []string) (*jvm, error) {
	class, method, _ := strings.Cut(c.Java, ".")
	server, err := hadoop.JVM{Flags: jvmFlags}.StartServer(ctx, "JavaBench", class, method)
	if err != nil {
		return nil, err
	}
	j := &jvm{Server: server}

	var setup writable.DataOutput
	for _, list := range [][]string{c.Arguments, inputs} {
		setup.WriteInt(int32(len(list)))
		for _, s := range list {
			setup.WriteString(s)
		}
	}
	if j.checksum, err = j.ask(&setup); err != nil {
		return nil, errors.Join(err, j.stop())
	}
	return j, nil
}

func (j *jvm) ask(request *writable.DataOutput) (sum int64, err error) {
	if _, err = j.Requests.Write(request.Bytes()); err == nil {
		_, err = fmt.Fscanln(j.Replies, &sum)
	}
	if err != nil {
		return 0, fmt.Errorf("the JVM did not answer: %w", err)
	}
	return sum, nil
}

func (j *jvm) timePasses(passes int) (time.Duration, error) {
	var request writable.DataOutput
	request.WriteInt(int32(passes))
	return timeProcess(j.Cmd.Process.Pid, func() error {
		_, err := j.ask(&request)
		return err
	})
}

// stop asks for no passes, which ends the JVM.
func (j *jvm) stop() error {
	_, err := j.Requests.Write(make([]byte, 4))
	return errors.Join(err, j.Stop())
}
