// Package programs tests whole Java programs from their source to a passing howdah verify:
// the twins of Howdah's own jobs, and Apache's examples. Its tests need the build tag hadoop.
package programs
