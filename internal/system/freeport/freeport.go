// Package freeport finds ports for the servers that tests start as processes.
package freeport

import (
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"sync/atomic"
)

// Ports come from below the range that the system hands to outgoing
// connections, or one of those could take a port while its server is down.
const first, count = 10000, 22000

// Ports are tried in turn, so that servers which start at once get different ones.
var (
	start = rand.Int64N(count)
	tried atomic.Int64
)

// Find returns n different ports of 127.0.0.1 on which nothing listens.
func Find(n int) (ports []string, err error) {
	for range count {
		port := strconv.FormatInt(first+(start+tried.Add(1))%count, 10)
		if err = tryToListen(port); err != nil {
			continue
		}
		if ports = append(ports, port); len(ports) == n {
			return ports, nil
		}
	}
	return nil, fmt.Errorf("found only %d of %d free ports: %w", len(ports), n, err)
}

func tryToListen(port string) error {
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return err
	}
	return listener.Close()
}
