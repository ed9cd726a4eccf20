// Package s3settings holds only tests. They record which settings hadoop-aws has, and which
// requests it makes under them. Go lets no package here import s3/internal/client, so that
// package's own tests compare it with the recordings.
//
//	go test -tags hadoop ./compat_test/s3settings -record
package s3settings
