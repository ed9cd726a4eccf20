//go:build !hadoop

package s3test

// Default is the kind of server that [Start] starts: Versity under the build tag hadoop.
const Default = Memory
