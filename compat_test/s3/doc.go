// Package s3 compares package s3 with Hadoop's S3AFileSystem and its magic committer, on
// servers that the tests start on loopback. It has only tests. Those that need a cluster are
// in compat_test.
package s3
