package client

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"

	"github.com/howdah-mr/howdah/internal/rpc/truststore"
)

const (
	defaultDialTimeout  = 5 * time.Second // Hadoop's 30s would make a wrong endpoint slow to fail.
	defaultStallTimeout = 200 * time.Second
	idleConnections     = 512 // for each host
)

// network sends a client's requests. It follows no redirect.
type network struct {
	route
	transport *http.Transport
	answered  atomic.Bool // whether anything like S3 has ever answered
}

// route has all that makes one pool of connections differ from another.
type route struct {
	proxy       string         // a URL, with its password; "" leaves it to the environment
	roots       *x509.CertPool // nil for the system's
	dial, stall time.Duration
}

// transports has an *http.Transport for each route.
var transports sync.Map

func readNetwork(r *reader, shared aws.Config) *network {
	way := route{
		proxy: readProxy(r),
		roots: readRoots(r, shared),
		dial:  cmp.Or(r.duration("connection.establish.timeout", 0), defaultDialTimeout),
		stall: cmp.Or(r.duration("connection.timeout", 0), defaultStallTimeout),
	}
	transport, _ := transports.LoadOrStore(way, way.newTransport())
	return &network{route: way, transport: transport.(*http.Transport)}
}

func readProxy(r *reader) string {
	host, port := r.text("proxy.host"), r.Int(r.key("proxy.port"), -1, -1, 65535)
	if host == "" {
		if port >= 0 {
			r.failf("proxy.port", "is set, but fs.s3a.proxy.host is not")
		}
		return ""
	}
	proxy := url.URL{Scheme: "http", Host: host}
	if r.boolean("proxy.ssl.enabled", false) {
		proxy.Scheme = "https"
	}
	if port >= 0 {
		proxy.Host = net.JoinHostPort(strings.Trim(host, "[]"), strconv.Itoa(port))
	}
	if _, err := url.Parse(proxy.String()); err != nil || strings.ContainsAny(host, "/@") {
		r.failf("proxy.host", "must be only the name or address of a host")
	}
	user, password := r.password("proxy.username"), r.password("proxy.password")
	if (user == "") != (password == "") {
		r.failf("proxy.username", "and fs.s3a.proxy.password must be set together")
	}
	if user != "" {
		proxy.User = url.UserPassword(user, password)
		r.secrets.add(base64.StdEncoding.EncodeToString([]byte(user + ":" + password)))
	}
	return proxy.String()
}

// readRoots returns the authorities of Java's trust store, or else those of AWS_CA_BUNDLE.
func readRoots(r *reader, shared aws.Config) *x509.CertPool {
	roots, err := truststore.JVMRoots()
	r.Fail(err)
	if sdk, ok := shared.HTTPClient.(*awshttp.BuildableClient); ok && roots == nil {
		return sdk.GetTransport().TLSClientConfig.RootCAs
	}
	return roots
}

// newTransport puts no limit on open connections, since each open file may hold some.
func (way route) newTransport() *http.Transport {
	proxy := http.ProxyFromEnvironment
	if way.proxy != "" {
		proxy = func(*http.Request) (*url.URL, error) { return url.Parse(way.proxy) }
	}
	return &http.Transport{
		Proxy:                 proxy,
		DialContext:           way.connect,
		TLSClientConfig:       &tls.Config{RootCAs: way.roots, MinVersion: tls.VersionTLS12},
		MaxIdleConnsPerHost:   idleConnections,
		IdleConnTimeout:       time.Minute,
		ExpectContinueTimeout: time.Second,
		DisableCompression:    true, // An object with Content-Encoding: gzip is read as it is stored.
	}
}

func (way route) connect(ctx context.Context, network, address string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: way.dial}
	conn, err := dialer.DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return watchedConn{conn, way.stall}, nil
}

// Do implements the SDK's HTTPClient.
func (n *network) Do(request *http.Request) (*http.Response, error) {
	response, err := n.transport.RoundTrip(request)
	if err == nil && !n.answered.Load() && looksLikeS3(response.Header) {
		n.answered.Store(true)
	}
	return response, err
}

// watchedConn fails when it has waited too long with no progress. A caller that takes its time
// between two reads of a body does not wait, and so is not failed.
type watchedConn struct {
	net.Conn
	patience time.Duration
}

func (c watchedConn) Read(p []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(c.patience)) // It fails only if Read will.
	return c.Conn.Read(p)
}

// Write also extends the deadline of the Read that is already waiting for the answer.
func (c watchedConn) Write(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(c.patience))
	return c.Conn.Write(p)
}
