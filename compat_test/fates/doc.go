// Package fates holds only tests. They give each of Hadoop's settings a
// fate, and fail when a key has none:
//
//   - honoured_test.go lists the keys that Howdah follows, and shows that each is read.
//   - refused_test.go lists the keys that stop a job with a wrong value, and tries both kinds of value.
//   - inert_test.go lists the keys that can change neither where data is nor what a job writes, by reason.
//   - elsewhere_test.go lists the keys that only a task on YARN, a path on S3 or howdah streaming follows.
//
// own_test.go keeps the list of Howdah's own keys complete.
//
// The names of the keys come from Hadoop's jars. After a change of Hadoop's version, record
// them again, and give each new key its fate:
//
//	go test -tags hadoop ./compat_test/fates -record
//
// In a pattern, * stands for anything, and SCHEME for one word between dots. Where several
// patterns match a key, the longest one counts.
package fates
