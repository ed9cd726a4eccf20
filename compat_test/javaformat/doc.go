// Package javaformat compares packages java/format, java/numberformat and java/decimal with a
// JVM. It has only tests.
package javaformat
