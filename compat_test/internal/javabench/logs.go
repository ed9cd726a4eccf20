//go:build linux

package javabench

import (
	"fmt"
	"math/rand/v2"
	"time"
)

func oneOf(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func moment(r *rand.Rand, layout string) string {
	return time.UnixMilli(1_700_000_000_000 + r.Int64N(4e10)).UTC().Format(layout)
}

func path(r *rand.Rand) string {
	name := "/" + letters(r, english) + "/" + letters(r, english) + oneOf(r, ".html", ".png", "/", "")
	if r.IntN(2) == 0 {
		name += "?q=" + letters(r, english) + "&page=" + count(r)
	}
	return name
}

func url(r *rand.Rand) string {
	return oneOf(r, "http", "https") + "://" + letters(r, english) + ".example.com" + path(r) + oneOf(r, "", "", "#top")
}

func commonLog(r *rand.Rand) string {
	return fmt.Sprintf(`%s - %s [%s] "%s %s HTTP/1.1" %s %s`,
		host(r), oneOf(r, "-", "-", letters(r, english)), moment(r, "02/Jan/2006:15:04:05 -0700"),
		oneOf(r, "GET", "GET", "POST"), path(r), oneOf(r, "200", "200", "304", "404"), oneOf(r, count(r), count(r), "-"))
}

func combinedLog(r *rand.Rand) string {
	agent := oneOf(r,
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0",
		"Mozilla/5.0 (X11; Linux x86_64; rv:121.0) Gecko/20100101 Firefox/121.0",
		"curl/8.4.0")
	return fmt.Sprintf(`%s "%s" "%s"`, commonLog(r), oneOf(r, "-", url(r)), agent)
}

func nginxError(r *rand.Rand) string {
	message := oneOf(r,
		fmt.Sprintf(`*%s open() "/var/www%s" failed (2: No such file or directory), client: %s, server: example.com`, count(r), path(r), host(r)),
		fmt.Sprintf("*%s upstream timed out while reading response header, client: %s", count(r), host(r)),
		"signal process started")
	return fmt.Sprintf("%s [%s] %s#0: %s", moment(r, "2006/01/02 15:04:05"), oneOf(r, "error", "warn", "notice"), count(r), message)
}

func syslogLine(r *rand.Rand) string {
	message := oneOf(r,
		fmt.Sprintf("sshd[%s]: Failed password for %s from %s port %s ssh2", count(r), oneOf(r, "root", "invalid user admin"), host(r), count(r)),
		fmt.Sprintf("CRON[%s]: pam_unix(cron:session): session opened for user %s by (uid=0)", count(r), letters(r, english)),
		fmt.Sprintf("kernel: IN=eth0 OUT= SRC=%s DST=%s LEN=%s PROTO=TCP", host(r), host(r), count(r)))
	return fmt.Sprintf("%s web-%d %s", moment(r, time.Stamp), r.IntN(40), message)
}

func log4jLine(r *rand.Rand) string {
	message := oneOf(r,
		fmt.Sprintf("Received block blk_%s of size %s from /%s", timestamp(r), count(r), host(r)),
		fmt.Sprintf("Served %s requests in %s ms", count(r), count(r)),
		prose(english)(r),
		fmt.Sprintf("Call to %s failed: java.net.ConnectException: Connection refused", host(r)))
	return fmt.Sprintf("%s %-5s [%s] com.example.%s.Server: %s", moment(r, "2006-01-02 15:04:05,000"),
		oneOf(r, "INFO", "INFO", "INFO", "DEBUG", "WARN", "ERROR"), oneOf(r, "main", "IPC Server handler "+count(r)), letters(r, english), message)
}

// eventLine returns a line of keys and values.
func eventLine(r *rand.Rand) string {
	uuid := fmt.Sprintf("%08x-%04x-%04x-%04x-%012x", r.Uint32(), r.IntN(1<<16), r.IntN(1<<16), r.IntN(1<<16), r.Int64N(1<<48))
	user := oneOf(r, "anonymous", letters(r, english)+"."+letters(r, english)+"@example.org")
	return fmt.Sprintf(`ts=%s level=%s msg="%s %s" user=%s request=%s took=%sms`,
		moment(r, time.RFC3339), oneOf(r, "info", "warn"), letters(r, english), letters(r, english), user, uuid, count(r))
}

var (
	russian = []rune("абвгдежзиклмнопрстуфхцчшыэюя")
	chinese = []rune("用户登录失败连接超时请求处理完成")
)

func foreignLog(r *rand.Rand) string {
	return fmt.Sprintf("%s %s [%s %s] %s: %s %s %s %s %s", moment(r, time.RFC3339), host(r), letters(r, russian), count(r),
		letters(r, russian), letters(r, chinese), count(r), letters(r, russian), letters(r, russian), letters(r, french))
}

// quotedRecord returns a line of CSV in which a field holds a comma.
func quotedRecord(r *rand.Rand) string {
	return fmt.Sprintf(`%s,"%s, %s",%s,"%s",%s`, timestamp(r), letters(r, english), letters(r, english), host(r), path(r), price(r))
}
