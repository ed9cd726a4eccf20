// Package language runs Java on the JVM and as "howdah port" translates it, and compares what the two print. It tests
// the language and the JDK's classes, without jobs. The tests need the build tag "hadoop".
//
// TestPrograms runs each class in testdata that has a method "static void run()". To run some of them:
//
//	go test -tags hadoop ./compat_test/port/language -run TestPrograms -programs 'Loops|Try'
//
// TestRandomMethods runs methods that a seeded generator writes. To run many:
//
//	go test -tags hadoop -timeout 1h ./compat_test/port/language -run TestRandomMethods -methods 10000
//
// With -keep DIR, the Java and its translation stay in that directory.
package language
