// Package url compares package java/url with the JVM's URLDecoder, URLEncoder, URL and URI. It has only tests.
package url
