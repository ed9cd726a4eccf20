package objectstore

import "context"

// A Describer is a store that can tell a person how it is reached.
type Describer interface {
	// Describe returns one line with the endpoint, the region, where the credentials come
	// from and the encryption. It holds no secret. It fails if there are no credentials.
	Describe(ctx context.Context) (string, error)
}
