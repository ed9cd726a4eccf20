// Package oracle keeps a JVM warm, and has real Hadoop run random jobs in it, one at a time.
package oracle

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
)

// patience is how long an answer may take before the JVM is taken to hang.
const patience = 10 * time.Minute

// Hadoop is a JVM that runs RandomJobServer.
type Hadoop struct {
	server  *hadoop.Server
	answers *json.Decoder
}

// Answer tells how a job has ended.
type Answer struct {
	// Counters has each counter as GROUP/NAME.
	Counters map[string]int64
	// Exception is the simple name of the root cause of a failure, or "" if there was none.
	Exception, Message string
}

// Start starts a JVM. If untuned, it goes without the measures that make small jobs cheap.
func Start(ctx context.Context, untuned bool) (*Hadoop, error) {
	// The second compiler would cost more than it saves, on jobs as short as these.
	flags := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms256m", "-Xmx1g", fmt.Sprint("-Duntuned=", untuned),
		"-XX:-OmitStackTraceInFastThrow"}
	_, thisFile, _, _ := runtime.Caller(0)
	sources := filepath.Join(filepath.Dir(thisFile), "..", "..", "java")
	server, err := hadoop.JVM{Flags: flags, ConfDir: sources, Extras: []string{"randomjobs"}}.StartServer(ctx, "RandomJobServer")
	if err != nil {
		return nil, err
	}
	return &Hadoop{server, json.NewDecoder(server.Replies)}, nil
}

// Stop ends the JVM, and returns the CPU time that it has used.
func (h *Hadoop) Stop() (time.Duration, error) {
	if err := h.server.Stop(); err != nil {
		return 0, fmt.Errorf("stopping the JVM: %w", err)
	}
	state := h.server.Cmd.ProcessState
	return state.UserTime() + state.SystemTime(), nil
}

// request is RandomJobServer.Request.
type request struct {
	Recipe       *recipe.Recipe
	Input, Work  string
	Decode, Into string
}

// Run runs a job whose files are in the directory input. Its output is the directory "out" in work.
// A job that fails is an answer, and no error.
func (h *Hadoop) Run(r *recipe.Recipe, input, work string) (Answer, error) {
	return h.ask(request{Recipe: r, Input: input, Work: work})
}

// Decode has Hadoop read a compressed file or a SequenceFile, and write what is in it to a new file.
func (h *Hadoop) Decode(file, into string) error {
	answer, err := h.ask(request{Decode: file, Into: into})
	if answer.Exception != "" {
		return fmt.Errorf("%s: %s", answer.Exception, answer.Message)
	}
	return err
}

func (h *Hadoop) ask(question request) (answer Answer, err error) {
	watchdog := time.AfterFunc(patience, func() { _ = h.server.Cmd.Process.Kill() }) // Decode then reports the end.
	defer watchdog.Stop()
	if err = json.NewEncoder(h.server.Requests).Encode(question); err == nil {
		err = h.answers.Decode(&answer)
	}
	if err != nil {
		return answer, fmt.Errorf("the JVM has not answered: %w", err)
	}
	return answer, nil
}
