package java

import "bytes"

// ScanLines is a [bufio.SplitFunc] for lines that end in LF, CR or CRLF.
// [bufio.ScanLines] does not end one at a CR.
//
// Java: BufferedReader.readLine, and Hadoop's LineReader.
func ScanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	switch end := bytes.IndexAny(data, "\r\n"); {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && end == len(data)-1 && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	default:
		return end + 1, data[:end], nil
	}
}
