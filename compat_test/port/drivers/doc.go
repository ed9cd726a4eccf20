// Package drivers runs Java drivers of many small jobs, each with a trap, on Hadoop and as their translations.
// Its tests need the build tag hadoop.
package drivers
