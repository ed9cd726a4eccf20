// Package pipeline has the steps of Java's sequential streams, on [iter.Seq], for translated code.
// As in Java, nothing runs before the last step, and each element goes through all steps before the
// next one is read. An Optional is a [lang.Nullable].
//
// Java: java.util.stream and java.util.Optional.
package pipeline
