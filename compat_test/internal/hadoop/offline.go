//go:build !hadoop

package hadoop

const live = false
