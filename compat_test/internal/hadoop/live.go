//go:build hadoop

package hadoop

// live tells whether recordings are checked against a running Hadoop.
const live = true
