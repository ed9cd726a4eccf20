package child

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// checkStores wants this task to use each object store on the driver's terms. The node's site
// files may have settings that the job lacks, and their final ones win over the job's.
func (w *worker) checkStores(ctx context.Context) error {
	encoded, usesStores := w.secret(jobfile.StoresSecret)
	if !usesStores {
		return nil
	}
	var stores jobfile.Stores
	if json.Unmarshal(encoded, &stores) != nil { // Its error could quote a secret.
		return fmt.Errorf("%s is damaged in the container's credentials", jobfile.StoresSecret)
	}
	for _, root := range slices.Sorted(maps.Keys(stores)) {
		if err := w.checkStore(ctx, root, stores[root]); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) checkStore(ctx context.Context, name string, drivers map[string]string) error {
	root, err := filesystem.ParsePath(name)
	if err != nil {
		return err
	}
	ours, err := objectstore.TermsOf(ctx, w.conf, root)
	if err != nil {
		return fmt.Errorf("the driver can use %s, but this task cannot, so its node's site files or its program (see howdah.yarn.executable) "+
			"must differ from the driver's: %w", name, err)
	}
	if keys := differingKeys(drivers, ours); keys != nil {
		return fmt.Errorf("this task would not use %s as the driver does, since its node gives another value to %s: "+
			"give the job the node's value, or else one of its own, which wins unless the node's is final", name, strings.Join(keys, " and "))
	}
	return nil
}

// differingKeys takes a missing value for an empty one.
func differingKeys(a, b map[string]string) (keys []string) {
	for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)) {
		if a[key] != b[key] {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
