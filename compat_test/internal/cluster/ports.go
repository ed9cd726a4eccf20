package cluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
)

// Ports come from below the range that the system hands to outgoing
// connections, or one of those could take a port while its daemon is down.
const firstPort, lastPort = 10000, 32000

// freeAddrs returns n different loopback addresses on which nothing listens.
func freeAddrs(n int) ([]string, error) {
	var addrs []string
	var last error
	for _, i := range rand.Perm(lastPort - firstPort) {
		port := strconv.Itoa(firstPort + i)
		listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", port))
		if err == nil {
			err = listener.Close()
		}
		if err != nil {
			last = err
			continue
		}
		if addrs = append(addrs, net.JoinHostPort("localhost", port)); len(addrs) == n {
			return addrs, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("found only %d of %d free ports", len(addrs), n), last)
}

func portOf(addr string) string {
	_, port, _ := net.SplitHostPort(addr) // It came from freeAddrs.
	return port
}
