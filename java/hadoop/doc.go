// Package hadoop holds those of Hadoop's methods whose counterparts in Howdah's other packages have
// another shape, or behave in another way: they do not overwrite, say, or have no null. Here they are as
// in Java. The code that "howdah port" writes calls them. A port by hand is better served by packages
// conf, filesystem, writable, seqfile and mapfile.
//
// In a program that imports this package, a [writable.Map] tells its keys apart by their Equals, or else by identity, as in Java.
//
// Errors belong to Java's exception classes, as [lang.ClassOfError] gives them. A function that returns
// no error throws as [lang.Throw] does.
package hadoop
