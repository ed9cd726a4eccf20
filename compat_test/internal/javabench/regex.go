//go:build linux

package javabench

import (
	"math/rand/v2"

	"github.com/howdah-mr/howdah/java"
)

// regexCases returns regular expressions of the kinds that parse logs. Each call makes a
// new matcher, as a mapper usually does, and reads every group as a string.
func regexCases() []Case {
	const (
		commonFormat = `^(\S+) (\S+) (\S+) \[([\w:/]+\s[+\-]\d{4})\] "(\S+) (\S+) (\S+)" (\d{3}) (\d+|-)`
		octet        = `(?:25[0-5]|2[0-4]\d|[01]?\d\d?)`
	)
	return []Case{
		matching("Apache common log", commonLog, commonFormat+`$`),
		matching("Apache combined log", combinedLog, commonFormat+` "([^"]*)" "([^"]*)"$`),
		matching("access log by (.*?)", combinedLog, `(.*?) (.*?) (.*?) \[(.*?)\] "(.*?)" (.*?) (.*?) "(.*?)" "(.*?)"`),
		matching("access log by (.*)", combinedLog, `(.*) (.*) (.*) \[(.*)\] "(.*)" (\d+) (.*) "(.*)" "(.*)"`),
		matching("access log, quotes escaped", combinedLog,
			`([^ ]*) ([^ ]*) ([^ ]*) (-|\[[^\]]*\]) "((?:[^"\\]|\\.)*)" (-|[0-9]*) (-|[0-9]*)(?: "((?:[^"\\]|\\.)*)" "((?:[^"\\]|\\.)*)")?`),
		matching("access log, no line matches", log4jLine, commonFormat+`$`),
		matching("nginx error log", nginxError,
			`(?<time>\d{4}/\d\d/\d\d \d\d:\d\d:\d\d) \[(?<level>\w+)\] (?<pid>\d+)#(?<tid>\d+): (?:\*(\d+) )?(.+?)(?:, client: ([\d.]+))?(?:, server: (\S+))?`),
		matching("syslog", syslogLine, `^([A-Z][a-z]{2})\s+(\d{1,2}) (\d{2}:\d{2}:\d{2}) ([\w.-]+) ([^\[:\s]+)(?:\[(\d+)\])?: (.*)$`),
		matching("log4j", log4jLine,
			`^(\d{4}-\d{2}-\d{2} \d{2}:\d{2}:\d{2},\d{3})\s+(TRACE|DEBUG|INFO|WARN|ERROR|FATAL)\s+\[(.+?)\]\s+([\w.$]+):\s+(.*)$`),
		matching("a word between .* and .*", log4jLine, `.*(?:ERROR|FATAL).*`),
		matching("parts of a URL", url, `^(([^:/?#]+):)?(//([^/?#]*))?([^?#]*)(\?([^#]*))?(#(.*))?`),
		matching("a valid IPv4 address", host, `(?:`+octet+`\.){3}`+octet),
		matching("a number", price, `[-+]?\d+(\.\d+)?([eE][-+]?\d+)?`),
		matching("a log in Russian and Chinese", foreignLog, `(\S+) (\S+) \[(.*?)\] (\S+): (.*)`),

		finding("find", "log levels", log4jLine, `\b(WARN|ERROR|FATAL)\b`),
		finding("find", "words in any case", log4jLine, `(?i)exception|timed? ?out|refused`),
		finding("find", "plain text that is absent", combinedLog, `OutOfMemoryError`),
		finding("find", "an anchor that fails", syslogLine, `^\d{4}-\d{2}-\d{2}`),
		finding("find", "a date", combinedLog, `(\d{2})/(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)/(\d{4})`),
		finding("find", "failed logins", syslogLine, `Failed password for (?:invalid user )?(\S+) from (\S+) port (\d+)`),
		finding("find", "a UUID", eventLine, `[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}`),
		finding("find", "a browser", combinedLog, `(Chrome|Firefox|Safari|curl)/(\d+)\.(\d+)`),
		finding("find", "a look-behind", eventLine, `(?<=took=)\d+(?=ms)`),
		finding("find", "a doubled word", prose(english), `\b(\w+)\s+\1\b`),
		finding("findAll", "IP addresses", syslogLine, `\b(?:\d{1,3}\.){3}\d{1,3}\b`),
		finding("findAll", "e-mail addresses", eventLine, `[\w.%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}`),
		finding("findAll", "URLs", combinedLog, `https?://([^/\s"]+)(/[^\s"?]*)?`),
		finding("findAll", "key=value", eventLine, `(\w+)=("[^"]*"|\S+)`),
		finding("findAll", "query parameters", url, `[?&]([^=&#]+)=([^&#]*)`),
		finding("findAll", "words", prose(english), `\w+`),
		finding("findAll", "words in any script", foreignLog, `\p{L}+`),
		finding("findPositions", "numbers", log4jLine, `\d+`),
		finding("findPositions", "numbers in Russian and Chinese", foreignLog, `\d+`),

		replacing("replaceAll", "numbers", log4jLine, `\d+`, "N"),
		replacing("replaceAll", "a date by its groups", log4jLine, `(\d{4})-(\d\d)-(\d\d)`, "$3.$2.$1"),
		replacing("replaceAll", "spaces at either end", paddedWord, `^\s+|\s+$`, ""),
		replacing("replaceAll", "all but letters, with accents", prose(french), `[^a-zA-Z ]`, ""),
		finding("split", "commas outside quotes", quotedRecord, `,(?=(?:[^"]*"[^"]*")*[^"]*$)`),
		finding("split", "commas and spaces", record(",", ", ", " , "), `\s*,\s*`),
		finding("stringMatches", "digits", count, `\d+`),
		replacing("stringReplaceAll", "runs of spaces", syslogLine, `\s+`, " "),
	}
}

func matching(name string, input func(*rand.Rand) string, expr string) Case {
	return finding("matches", name, input, expr)
}

func finding(call, name string, input func(*rand.Rand) string, expr string) Case {
	return replacing(call, name, input, expr, "")
}

func replacing(call, name string, input func(*rand.Rand) string, expr, replacement string) Case {
	return Case{
		Name:      "regex " + call + ": " + name,
		Java:      "RegexOperations." + call,
		Arguments: []string{expr, replacement},
		Input:     input,
		Go: func(inputs []string) Operation {
			return regexCalls[call](regexCall{expr, replacement, java.MustCompile(expr), inputs})
		},
	}
}

// regexCall holds what an operation works on.
type regexCall struct {
	expr, replacement string
	pattern           *java.Pattern
	inputs            []string
}

// regexCalls has the twin of each method of RegexOperations.java.
var regexCalls = map[string]func(regexCall) Operation{
	"matches":          regexCall.matches,
	"find":             regexCall.find,
	"findAll":          regexCall.findAll,
	"findPositions":    regexCall.findPositions,
	"replaceAll":       regexCall.replaceAll,
	"split":            regexCall.split,
	"stringMatches":    regexCall.stringMatches,
	"stringReplaceAll": regexCall.stringReplaceAll,
}

func (c regexCall) matches() Operation {
	return func(i int, sink *Sink) {
		if matcher := java.NewMatcher(c.pattern, c.inputs[i]); matcher.Matches() {
			addGroups(matcher, c.pattern, sink)
		}
	}
}

func (c regexCall) find() Operation {
	return func(i int, sink *Sink) {
		if matcher := java.NewMatcher(c.pattern, c.inputs[i]); matcher.Find() {
			addGroups(matcher, c.pattern, sink)
		}
	}
}

func (c regexCall) findAll() Operation {
	return func(i int, sink *Sink) {
		for matcher := java.NewMatcher(c.pattern, c.inputs[i]); matcher.Find(); {
			addGroups(matcher, c.pattern, sink)
		}
	}
}

func (c regexCall) findPositions() Operation {
	return func(i int, sink *Sink) {
		for matcher := java.NewMatcher(c.pattern, c.inputs[i]); matcher.Find(); {
			sink.Int(matcher.Start(0))
			sink.Int(matcher.End(0))
		}
	}
}

// addGroups reads each group, or the whole match if there are none.
func addGroups(matcher *java.Matcher[string], pattern *java.Pattern, sink *Sink) {
	for group := min(1, pattern.GroupCount()); group <= pattern.GroupCount(); group++ {
		sink.String(matcher.Group(group))
	}
}

func (c regexCall) replaceAll() Operation {
	return func(i int, sink *Sink) {
		sink.String(must(java.ReplaceAll(c.inputs[i], c.pattern, c.replacement)))
	}
}

func (c regexCall) split() Operation {
	return func(i int, sink *Sink) {
		for _, field := range java.Split(c.inputs[i], c.pattern, 0) {
			sink.String(field)
		}
	}
}

func (c regexCall) stringMatches() Operation {
	return func(i int, sink *Sink) {
		sink.Bool(java.Matches(c.inputs[i], java.MustCompile(c.expr)))
	}
}

func (c regexCall) stringReplaceAll() Operation {
	return func(i int, sink *Sink) {
		sink.String(must(java.ReplaceAll(c.inputs[i], java.MustCompile(c.expr), c.replacement)))
	}
}
