package jobfile

// StoresSecret is the alias, in the token file, of the job's [Stores] as JSON.
const StoresSecret = "howdah.stores"

// Stores has the root of each object store that a job's tasks use, with the terms on which the
// driver uses it. See objectstore.Delegator.
type Stores map[string]map[string]string
