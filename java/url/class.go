package url

// A class is a set of characters. It tells for each byte whether that stands for itself in the set.
type class struct {
	has     [256]bool
	escapes bool // The set also has escapes such as %20, and the visible characters beyond ASCII.
}

func newClass(members string, escapes bool) *class {
	c := &class{escapes: escapes}
	for _, b := range []byte(members) {
		c.has[b] = true
	}
	return c
}

// prefix returns the number of bytes at the start of s that stand for themselves in the class.
func (c *class) prefix(s string) (n int) {
	for n < len(s) && c.has[s[n]] {
		n++
	}
	return n
}

const (
	digits       = "0123456789"
	letters      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	alphanumeric = letters + digits
	unreserved   = alphanumeric + "-_.!~*'()"
)

// formChars are those that URLEncoder leaves as they are.
var formChars = newClass(alphanumeric+"-_.*", false)

// These are from the grammar of RFC 2396, as amended by RFC 2732.
var (
	digitChars    = newClass(digits, false)
	hexChars      = newClass(digits+"ABCDEFabcdef", false)
	letterChars   = newClass(letters, false)
	schemeChars   = newClass(alphanumeric+"+-.", false)
	labelChars    = newClass(alphanumeric+"-", false)
	ipv4Chars     = newClass(digits+".", false)
	scopeChars    = newClass(alphanumeric+"_.", false)
	userInfoChars = newClass(unreserved+";:&=+$,", true)
	registryChars = newClass(unreserved+";:&=+$,@", true)
	serverChars   = newClass(unreserved+";:&=+$,@[]", true)
	percentChars  = newClass(unreserved+";:&=+$,@[]%", true)
	pathChars     = newClass(unreserved+";:&=+$,@/", true)
	uriChars      = newClass(unreserved+";:&=+$,@/?[]", true)
)
