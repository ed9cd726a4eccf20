package hadoop

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
)

// Server is a JVM that stays warm: it reads requests from its standard input, and replies on its
// standard output. Its standard error is that of this process.
type Server struct {
	Cmd      *exec.Cmd
	Requests io.WriteCloser
	Replies  *bufio.Reader
}

// StartServer runs a class with its arguments.
func (j JVM) StartServer(ctx context.Context, classAndArgs ...string) (*Server, error) {
	cmd, err := j.Command(ctx, classAndArgs...)
	if err != nil {
		return nil, err
	}
	cmd.Stderr = os.Stderr
	requests, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &Server{cmd, requests, bufio.NewReader(replies)}, cmd.Start()
}

// Stop ends the server's input, and waits for it to exit.
func (s *Server) Stop() error { return errors.Join(s.Requests.Close(), s.Cmd.Wait()) }
