//go:build hadoop

package s3test

// Default is the kind of server that [Start] starts: Memory without the build tag hadoop.
const Default = Versity
