package script

import (
	"errors"
	"os"
	"os/exec"
	"sync"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/workdir"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// child is a script's process, with channels in place of its streams.
type child struct {
	// input takes a batch for the feeder. fed then tells whether it could be written.
	input          chan []byte
	fed            chan error
	stdout, stderr *pump
	exited         chan process.Exit

	// These may be called again.
	endInput, kill func()

	stdin      *os.File
	dir        *workdir.Dir
	goroutines sync.WaitGroup
	// firstLineAdvice is found at the start, since the program may be gone when it is needed.
	firstLineAdvice string
}

func startChild(a *task.Attempt, command string) (*child, error) {
	dir, err := workdir.New(a)
	if err != nil {
		return nil, err
	}
	c := &child{dir: dir}
	cmd, err := newCommand(a, SplitCommand(command), dir)
	if err == nil {
		c.firstLineAdvice = firstLineAdvice(cmd.Path)
		err = c.start(cmd)
	}
	if err != nil {
		dir.Remove()
		return nil, err
	}
	return c, nil
}

func (c *child) start(cmd *exec.Cmd) error {
	theirIn, stdin, inErr := os.Pipe()
	stdout, theirOut, outErr := os.Pipe()
	stderr, theirErr, errErr := os.Pipe()
	defer closeAll(theirIn, theirOut, theirErr)
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		closeAll(stdin, stdout, stderr)
		return err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirIn, theirOut, theirErr
	tree, err := process.Start(cmd)
	if err != nil {
		closeAll(stdin, stdout, stderr)
		return explainStart(cmd.Path, err)
	}

	c.stdin, c.stdout, c.stderr = stdin, newPump(stdout), newPump(stderr)
	c.input, c.fed, c.exited = make(chan []byte, 1), make(chan error, 1), make(chan process.Exit, 1)
	c.endInput, c.kill = sync.OnceFunc(func() { close(c.input) }), sync.OnceFunc(tree.Kill)
	c.goroutines.Go(c.feed)
	c.goroutines.Go(c.stdout.run)
	c.goroutines.Go(c.stderr.run)
	c.goroutines.Go(func() { c.exited <- tree.Wait() })
	return nil
}

func (c *child) feed() {
	defer closeAll(c.stdin)
	for batch := range c.input {
		_, err := c.stdin.Write(batch)
		c.fed <- err
	}
}

// close is for a child that has been killed.
func (c *child) close() {
	c.endInput()
	closeAll(c.stdin)
	c.stdout.stop()
	c.stderr.stop()
	c.goroutines.Wait()
	c.dir.Remove()
}

// closeAll takes ends of pipes, which have no buffer to lose. They may be nil, or closed.
func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
