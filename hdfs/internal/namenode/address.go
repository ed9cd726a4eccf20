package namenode

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
)

const defaultPort = "8020"

// Canonical returns authority as "host:port" in lower case, so that two
// spellings of one file system compare equal.
func Canonical(authority string) (string, error) {
	host, port, err := split(authority)
	return net.JoinHostPort(strings.ToLower(host), port), err
}

func split(authority string) (host, port string, err error) {
	u := url.URL{Host: authority}
	host, port = u.Hostname(), cmp.Or(u.Port(), defaultPort)
	isIPv6 := strings.HasPrefix(authority, "[")
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || host == "" || strings.ContainsAny(host, "@/[] ") || !isIPv6 && strings.Contains(host, ":") {
		return "", "", fmt.Errorf("invalid NameNode address %q: want HOST, HOST:PORT or a nameservice", authority)
	}
	return host, port, nil
}

// resolve returns the addresses of the NameNodes behind authority, and its
// nameservice if it is one.
func resolve(authority string, c *conf.Configuration) (addresses []string, nameservice string, err error) {
	host, port, err := split(authority)
	if err != nil {
		return nil, "", err
	}
	ids, err := c.GetTrimmedStrings("dfs.ha.namenodes."+host, nil)
	if err != nil {
		return nil, "", err
	}
	if len(ids) == 0 {
		return []string{net.JoinHostPort(host, port)}, "", nil
	}
	for _, id := range ids {
		key := "dfs.namenode.rpc-address." + host + "." + id
		value, err := c.GetTrimmed(key, "")
		if err != nil {
			return nil, "", err
		}
		address, err := Canonical(strings.TrimPrefix(value, "hdfs://"))
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", key, err)
		}
		addresses = append(addresses, address)
	}
	return addresses, host, nil
}
