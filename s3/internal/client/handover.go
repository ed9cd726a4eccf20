package client

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"time"
)

// Terms implements objectstore.Delegator. Its values include secrets.
func (c *Client) Terms() map[string]string { return maps.Clone(c.settings.terms) }

// TaskSettings implements objectstore.Delegator. It hands on what came from this machine's
// environment or profile. A role of the machine is left to each node, and each task assumes
// the role of fs.s3a.assumed.role.arn for itself, so both are renewed.
func (c *Client) TaskSettings(ctx context.Context) (map[string]string, error) {
	if _, err := c.identity.choose(ctx); err != nil {
		return nil, err
	}
	names := maps.Clone(c.settings.ambient)
	holder := cmp.Or(c.identity.chosen.Load().base, c.identity)
	if s := holder.chosen.Load(); s.isLocal {
		found, err := holder.retrieve(ctx, s)
		if err != nil {
			return nil, err
		}
		names["access.key"], names["secret.key"], names[holder.name] = found.AccessKeyID, found.SecretAccessKey, simpleClass
		if found.SessionToken != "" {
			names["session.token"], names[holder.name] = found.SessionToken, temporaryClass
		}
		if found.CanExpire {
			slog.Warn("Tasks get temporary credentials for S3 that they cannot renew, so the job must end before these do",
				"bucket", c.Bucket, "from", s.name, "until", found.Expires.Format(time.RFC3339))
		}
	}
	added := map[string]string{}
	for name, value := range names {
		added[bucketPrefix(c.Bucket)+name] = value
		// A task may open a bucket that the driver has not. If this one has no settings of
		// its own, then the driver would have reached that one in the same way.
		if c.settings.own == "" {
			added[bucketPrefix(otherBuckets)+name] = value
		}
	}
	return added, nil
}

// Describe implements that of objectstore.Examiner.
func (c *Client) Describe(ctx context.Context) (string, error) {
	if _, err := c.identity.choose(ctx); err != nil {
		return "", err
	}
	identity := c.identity.String()
	if base := c.identity.chosen.Load().base; base != nil {
		identity += ", assumed with " + base.String()
	}
	return fmt.Sprintf("endpoint: %s; region: %s; credentials: %s; encryption: %s",
		c.endpoint, c.endpoint.currentRegion(), identity, cmp.Or(c.encryption.algorithm, "the bucket's default")), nil
}
