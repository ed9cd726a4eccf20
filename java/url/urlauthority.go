package url

import (
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// setAuthority splits user@host:port.
func (u *URL) setAuthority(authority string) error {
	u.authority, u.userInfo, u.host = some(authority), part{}, ""
	server := authority
	if userInfo, rest, found := strings.Cut(authority, "@"); found {
		if strings.Contains(rest, "@") { // Java finds no host in this, and keeps the context's port.
			return nil
		}
		u.userInfo, server = some(userInfo), rest
	}
	host, port, err := cutURLHost(server, authority)
	if err != nil {
		return err
	}
	u.host = host
	if u.port, err = parseURLPort(port); err != nil {
		return err
	}
	return checkURLHost(host)
}

func cutURLHost(server, authority string) (host, port string, err error) {
	if !strings.HasPrefix(server, "[") {
		host, port, _ = strings.Cut(server, ":")
		return host, port, nil
	}
	address, rest, closed := strings.Cut(server[1:], "]")
	if closed && len(utf16.Encode([]rune(address))) >= 2 {
		host = server[:len(address)+2]
		if !isLenientIPv6(address) {
			return "", "", malformed("Invalid host: %s", host)
		}
		if port, found := strings.CutPrefix(rest, ":"); found || rest == "" {
			return host, port, nil
		}
	}
	return "", "", malformed("Invalid authority field: %s", authority)
}

func parseURLPort(text string) (int32, error) {
	if text == "" {
		return -1, nil
	}
	port, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		if port, err = parseInt(utf16.Encode([]rune(text)), 10); err != nil {
			return 0, malformed("%v", err)
		}
	}
	if port < -1 {
		return 0, malformed("Invalid port number :%d", port)
	}
	return int32(port), nil
}

var leadingZeros = regexp.MustCompile(`\b0+\B`)

// isLenientIPv6 allows any number of leading zeros, and any zone but an empty one.
func isLenientIPv6(address string) bool {
	address, zone := cutPart(address, "%")
	ip, err := netip.ParseAddr(leadingZeros.ReplaceAllString(address, ""))
	lastGroup := address[strings.LastIndexByte(address, ':')+1:]
	ipv4TooLong := strings.Contains(lastGroup, ".") && len(lastGroup) > len("255.255.255.255")
	return err == nil && ip.Is6() && !ipv4TooLong && (zone.text != "" || !zone.present)
}

// disguisedDelimiters become one of :/?#@ under Unicode's normalization.
const disguisedDelimiters = "⁇⁈⁉℀℁℅℆⩴﹕﹖﹟﹫＃／：？＠"

// checkURLHost refuses control characters, and those that could be taken for the end of the host.
func checkURLHost(host string) error {
	for _, r := range host {
		var what string
		switch {
		case r == '\n':
			what = "LF"
		case r == '\r':
			what = "CR"
		case r < ' ' || r == 0x7f:
			what = fmt.Sprintf("control char (code=%d)", r)
		case r > 0x7f && strings.ContainsRune(disguisedDelimiters, r):
			what = "'" + string(r) + "'"
		default:
			continue
		}
		return malformed("Illegal character found in host: %s", what)
	}
	return nil
}
