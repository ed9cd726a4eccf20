package s3test

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"time"

	"github.com/howdah-mr/howdah/internal/s3test/request"
)

// Fault stands between a request and the server, which it may or may not call.
type Fault func(w http.ResponseWriter, r *http.Request, server http.Handler)

// Errors of S3, of which the server sees nothing.
var (
	InternalError = Refuse(http.StatusInternalServerError, "InternalError")
	SlowDown      = Refuse(http.StatusServiceUnavailable, "SlowDown")
	Denied        = Refuse(http.StatusForbidden, "AccessDenied")
)

// Refuse answers with an error of S3 in the server's place.
func Refuse(status int, code string) Fault {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		_, _ = io.Copy(io.Discard, r.Body) // Otherwise the client may see a broken connection first.
		w.Header().Set("Content-Type", "application/xml")
		w.WriteHeader(status)
		_, _ = fmt.Fprintf(w, "<Error><Code>%s</Code><Message>The relay refuses this request.</Message></Error>", code)
	}
}

// ErrorIn200 answers with the status 200 and an error in the body, to the operations for which
// Amazon does so. It lets the others pass.
func ErrorIn200(w http.ResponseWriter, r *http.Request, server http.Handler) {
	switch request.Parse(r).Operation {
	case "CompleteMultipartUpload", "CopyObject", "UploadPartCopy":
		Refuse(http.StatusOK, "InternalError")(w, r, server)
	default:
		server.ServeHTTP(w, r)
	}
}

// ResetBefore resets the connection before the server sees the request.
func ResetBefore(w http.ResponseWriter, _ *http.Request, _ http.Handler) { reset(w) }

// ResetAfter resets the connection when the server has acted, so that the answer is lost.
func ResetAfter(w http.ResponseWriter, r *http.Request, server http.Handler) {
	record(r, server)
	reset(w)
}

// Cut ends the connection halfway through the body of the answer. An answer with no body is lost.
func Cut(w http.ResponseWriter, r *http.Request, server http.Handler) {
	answer := record(r, server)
	if length := answer.Body.Len(); length > 0 {
		answer.Header().Set("Content-Length", strconv.Itoa(length))
		answer.Body.Truncate(length / 2)
		replay(w, answer)
		_ = http.NewResponseController(w).Flush()
	}
	panic(http.ErrAbortHandler)
}

// Before holds a request until f returns, and then passes it on.
func Before(f func()) Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		f()
		server.ServeHTTP(w, r)
	}
}

// After calls f when the server has acted, and holds the answer until f returns.
func After(f func()) Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		answer := record(r, server)
		f()
		replay(w, answer)
	}
}

// Hang gives no answer for as long as the client waits. The server sees nothing.
func Hang(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // Only then is the client's leaving noticed.
	<-r.Context().Done()
	panic(http.ErrAbortHandler)
}

// Trickle sends the body of the answer in pieces of the given size, with a pause before each.
func Trickle(size int, pause time.Duration) Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		answer := record(r, server)
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		for answer.Body.Len() > 0 && http.NewResponseController(w).Flush() == nil {
			select {
			case <-r.Context().Done():
				return
			case <-time.After(pause):
				_, _ = w.Write(answer.Body.Next(size))
			}
		}
	}
}

// record lets the server act, even if the client leaves meanwhile, and keeps the answer.
func record(r *http.Request, server http.Handler) *httptest.ResponseRecorder {
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	defer cancel()
	answer := httptest.NewRecorder()
	server.ServeHTTP(answer, r.WithContext(ctx))
	return answer
}

func replay(w http.ResponseWriter, answer *httptest.ResponseRecorder) {
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = w.Write(answer.Body.Bytes())
}

// reset breaks the client's connection, and does not return.
func reset(w http.ResponseWriter) {
	if connection, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_ = connection.(*net.TCPConn).SetLinger(0)
		_ = connection.Close()
	}
	panic(http.ErrAbortHandler)
}
