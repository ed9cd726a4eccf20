package cluster

import (
	"net"

	"github.com/howdah-mr/howdah/internal/system/freeport"
)

// freeAddrs returns n different loopback addresses on which nothing listens.
func freeAddrs(n int) ([]string, error) {
	ports, err := freeport.Find(n)
	var addrs []string
	for _, port := range ports {
		addrs = append(addrs, net.JoinHostPort("localhost", port))
	}
	return addrs, err
}

func portOf(addr string) string {
	_, port, _ := net.SplitHostPort(addr) // It came from freeAddrs.
	return port
}
