package s3test

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/internal/s3test/request"
)

// Request is a request that has reached a relay.
type Request struct {
	N int // counts from 1
	request.Request
}

func (r Request) String() string {
	return strings.TrimSpace(r.Operation + " " + r.Key + r.Query.Get("prefix"))
}

// Relay passes requests on to a server. It records them, and disturbs those that it is told to.
type Relay struct {
	Endpoint string // http://127.0.0.1:PORT

	front  *httptest.Server
	server http.Handler

	mutex    sync.Mutex
	requests []Request
	rules    []rule
	delay    time.Duration
}

type rule struct {
	match Match
	fault Fault
}

// Relay starts a relay to the server until the end of the test.
func (s *Server) Relay(t testing.TB) *Relay {
	relay := s.LaunchRelay()
	t.Cleanup(relay.Close)
	return relay
}

// LaunchRelay starts a relay to the server that runs until Close.
func (s *Server) LaunchRelay() *Relay {
	relay := &Relay{server: proxyTo(strings.TrimPrefix(s.Endpoint, "http://"))}
	relay.front = httptest.NewServer(http.HandlerFunc(relay.serve))
	relay.Endpoint = relay.front.URL
	return relay
}

// Close stops the relay, and waits for the requests that it is passing on.
func (r *Relay) Close() {
	r.front.CloseClientConnections()
	r.front.Close()
}

// Delay holds up every later request for d, as a distant server would.
func (r *Relay) Delay(d time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.delay = d
}

// Inject makes the later requests that match suffer a fault. Of several faults, the one injected
// first is nearest to the client.
func (r *Relay) Inject(match Match, fault Fault) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.rules = append(r.rules, rule{match, fault})
}

// Clear forgets the faults and the requests, so that the next request has the number 1.
func (r *Relay) Clear() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.rules, r.requests = nil, nil
}

// Requests returns the requests so far, in the order of their arrival.
func (r *Relay) Requests() []Request {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.requests)
}

// Count returns the number of requests so far for any of the operations, or of all if none is given.
func (r *Relay) Count(operations ...string) int {
	count := 0
	for _, seen := range r.Requests() {
		if len(operations) == 0 || slices.Contains(operations, seen.Operation) {
			count++
		}
	}
	return count
}

func (r *Relay) serve(w http.ResponseWriter, incoming *http.Request) {
	handler, delay := r.admit(request.Parse(incoming))
	time.Sleep(delay)
	handler.ServeHTTP(w, incoming)
}

// admit records a request, and returns what is to become of it.
func (r *Relay) admit(parsed request.Request) (http.Handler, time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	numbered := Request{len(r.requests) + 1, parsed}
	r.requests = append(r.requests, numbered)
	handler := r.server
	for _, rule := range slices.Backward(r.rules) {
		if rule.match(numbered) {
			next := handler
			handler = http.HandlerFunc(func(w http.ResponseWriter, incoming *http.Request) { rule.fault(w, incoming, next) })
		}
	}
	return handler, r.delay
}

// transport uses no proxy, and adds no header that a signature would not cover.
var transport = &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 256, IdleConnTimeout: 5 * time.Second}

func proxyTo(address string) http.Handler {
	return &httputil.ReverseProxy{
		// The Host header stays that of the relay, since it is signed.
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.URL.RawQuery = "http", address, r.In.URL.RawQuery
			r.Out.Header.Del("Expect")
		},
		Transport:    transport,
		BufferPool:   &buffers,
		ErrorLog:     log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { reset(w) },
	}
}

// bufferPool has large buffers, so that a body costs few system calls.
type bufferPool struct{ pool sync.Pool }

type buffer [256 << 10]byte

var buffers = bufferPool{sync.Pool{New: func() any { return new(buffer) }}}

func (p *bufferPool) Get() []byte  { return p.pool.Get().(*buffer)[:] }
func (p *bufferPool) Put(b []byte) { p.pool.Put((*buffer)(b)) }
