package objectstore

import "context"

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
