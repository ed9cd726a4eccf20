package url

import (
	"cmp"
	"strconv"
	"strings"
)

// parseAuthority reads the address of a server. Failing that, s may be what RFC 2396 calls a registry's name.
func parseAuthority(s span) (authority, error) {
	notRegistry, err := s.firstOutside(registryChars)
	if err != nil {
		return authority{}, err
	}
	a, err := parseServer(s)
	switch {
	case err == nil:
		return a, nil
	case notRegistry.isEmpty():
		return authority{whole: some(s.text()), port: -1}, nil
	}
	return authority{}, cmp.Or(checkServerCharacters(s), err)
}

// checkServerCharacters allows the bare % of an IPv6 scope, unless s starts with the bracket that ends an address.
func checkServerCharacters(s span) error {
	allowed := percentChars
	if s.startsWith("]") {
		allowed = serverChars
	}
	rest, err := s.firstOutside(allowed)
	if err == nil && !rest.isEmpty() {
		return s.fail("Illegal character in authority")
	}
	return err
}

// parseServer reads user@host:port.
func parseServer(s span) (a authority, err error) {
	a = authority{whole: some(s.text()), port: -1}
	if userInfo, rest := s.until("@"); !rest.isEmpty() {
		if a.userInfo, err = userInfo.as("user info", userInfoChars); err != nil {
			return a, err
		}
		s = rest.skip(1)
	}

	host, rest := s.until(":")
	if s.startsWith("[") {
		rest, err = skipBracketedAddress(s)
		host.end = rest.start
	} else if _, isIPv4 := skipIPv4(host); !isIPv4 {
		err = checkHostname(host)
	}
	if err != nil {
		return a, err
	}
	a.host = some(host.text())
	a.port, err = parsePort(rest)
	return a, err
}

// parsePort reads what follows the host.
func parsePort(s span) (int32, error) {
	if s.isEmpty() || s.text() == ":" {
		return -1, nil
	}
	if !s.startsWith(":") {
		return 0, s.fail("Expected port number")
	}
	s = s.skip(1)
	if _, err := s.as("port number", digitChars); err != nil {
		return 0, err
	}
	port, err := strconv.ParseInt(s.text(), 10, 32)
	if err != nil {
		return 0, s.fail("Malformed port number")
	}
	return int32(port), nil
}

// checkHostname wants labels with dots between them, and perhaps one after. A label has no hyphen at either
// end, and the last of several starts with a letter.
func checkHostname(s span) error {
	const illegal = "Illegal character in hostname"
	if s.isEmpty() {
		return s.fail("Expected hostname")
	}
	var label span
	for rest := s; !rest.isEmpty(); {
		label, rest = rest.while(labelChars)
		switch text := label.text(); {
		case text == "" || text[0] == '-':
			return label.fail(illegal)
		case strings.HasSuffix(text, "-"):
			return label.skip(len(text) - 1).fail(illegal)
		case rest.startsWith("."):
			rest = rest.skip(1)
		}
	}
	if label.start > s.start && !letterChars.has[label.text()[0]] {
		return label.fail(illegal)
	}
	return nil
}

// skipIPv4 skips four numbers up to 255 with dots between them. If they are not there, it stops at the mistake.
func skipIPv4(s span) (rest span, ok bool) {
	for i := range 4 {
		if i > 0 {
			if !s.startsWith(".") {
				return s, false
			}
			s = s.skip(1)
		}
		number, rest := s.while(digitChars)
		if number.isEmpty() {
			return s, false
		}
		if _, err := strconv.ParseUint(number.text(), 10, 8); err != nil {
			return s, false
		}
		s = rest
	}
	return s, s.isEmpty()
}

// skipBracketedAddress skips [address] or [address%scope].
func skipBracketedAddress(s span) (rest span, err error) {
	inside, rest := s.skip(1).until("]")
	if inside.isEmpty() || rest.isEmpty() {
		return rest, rest.fail("Expected closing bracket for IPv6 address")
	}
	address, scope := inside.until("%")
	if err := checkIPv6(address); err != nil {
		return rest, err
	}
	if scope.text() == "%" {
		return rest, &URISyntaxError{Input: s.input, Reason: "scope id expected", Index: -1}
	}
	if !scope.isEmpty() {
		_, err = scope.skip(1).as("scope id", scopeChars)
	}
	return rest.skip(1), err
}

// checkIPv6 wants eight groups of hexadecimal digits. One :: can stand for some, and an IPv4 address for the last two.
func checkIPv6(s span) error {
	groups, hasGap, rest, err := countIPv6Groups(s)
	switch {
	case err != nil:
		return err
	case !rest.isEmpty() || s.isEmpty() || hasGap && groups == 8:
		return s.fail("Malformed IPv6 address")
	case groups > 8:
		return s.fail("IPv6 address too long")
	case groups < 8 && !hasGap:
		return s.fail("IPv6 address too short")
	}
	return nil
}

// countIPv6Groups reads groups for as long as colons come between them.
func countIPv6Groups(s span) (groups int, hasGap bool, rest span, err error) {
	for rest = s; ; groups++ {
		atGap := !hasGap && rest.startsWith("::")
		switch {
		case atGap:
			if hasGap, rest = true, rest.skip(2); rest.isEmpty() {
				return groups, hasGap, rest, nil
			}
		case groups == 0:
		case rest.startsWith(":"):
			rest = rest.skip(1)
		default:
			return groups, hasGap, rest, nil
		}

		group, after := rest.while(hexChars)
		switch isGroup := !group.isEmpty() && !after.startsWith("."); {
		case isGroup && len(group.text()) > 4:
			return 0, false, rest, rest.fail("IPv6 hexadecimal digit sequence too long")
		case isGroup:
			rest = after
		case groups == 0 && !hasGap:
			return groups, hasGap, rest, nil
		case group.isEmpty() && !atGap && !rest.startsWith(":"):
			return 0, false, rest, rest.fail("Expected digits for an IPv6 address")
		default:
			return groups + 2, hasGap, span{}, checkEmbeddedIPv4(rest, hasGap)
		}
	}
}

func checkEmbeddedIPv4(s span, afterGap bool) error {
	if _, other := s.while(ipv4Chars); s.isEmpty() || !other.isEmpty() {
		if afterGap {
			return s.fail("Expected hex digits or IPv4 address")
		}
		return s.fail("Expected IPv4 address")
	}
	if mistake, ok := skipIPv4(s); !ok {
		return mistake.fail("Malformed IPv4 address")
	}
	return nil
}
