// Package url has Java's URLDecoder and URLEncoder, and the parts of its URL and URI. They accept and
// refuse the text that JDK 17 does, which net/url often does not. Nothing here uses the network.
//
// As in package java, text may be a string, a []byte or a writable.Text, and malformed UTF-8 stands for
// U+FFFD. Where Java throws an exception, a function returns an error with Java's message. A part that
// can be null in Java has a second result, which is then false.
package url
