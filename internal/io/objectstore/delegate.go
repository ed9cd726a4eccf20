package objectstore

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// A Delegator is a store that lets tasks on other machines use it as the driver does.
type Delegator interface {
	// TaskSettings returns what must be added to the driver's settings, for a process that
	// has neither its environment nor its home directory to be the same user of the same
	// store. They concern this store alone, and may hold secrets.
	TaskSettings(ctx context.Context) (map[string]string, error)
	// Terms returns the settings in force that decide where requests go, who sends them and
	// how data is protected. Each is expanded, and goes by its general name even if it was
	// set for this store alone. One that is empty or changes nothing is left out.
	Terms() map[string]string
}

// TermsOf returns the terms on which c leads to p. They are empty unless p is on a [Delegator].
func TermsOf(ctx context.Context, c *conf.Configuration, p filesystem.Path) (map[string]string, error) {
	fsys, _, err := filesystem.Get(ctx, c, p)
	if store, ok := fsys.(Delegator); ok {
		return store.Terms(), nil
	}
	return nil, err
}
