package diff

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
)

// compareFilters notes the BloomMapFiles whose filters differ. A filter decides which keys
// can be looked up, so equal records are not enough.
func (c *comparison) compareFilters(ctx context.Context) error {
	for _, p := range c.pairs {
		if slices.Contains(p.parts[:], nil) {
			continue
		}
		a, errA := c.describeFilter(ctx, sideA, p.parts[sideA])
		b, errB := c.describeFilter(ctx, sideB, p.parts[sideB])
		if err := errors.Join(errA, errB); err != nil {
			return err
		}
		if p.otherFilter = a != b; p.otherFilter {
			c.note(otherFilter, func() example {
				return example{A: []sighting{{Part: p.parts[sideA].name, Format: a}}, B: []sighting{{Part: p.parts[sideB].name, Format: b}}}
			})
		}
	}
	return nil
}

// describeFilter gives the same text only for the same bytes.
func (c *comparison) describeFilter(ctx context.Context, side int, p *part) (string, error) {
	if p.filter == nil {
		return "no filter", nil
	}
	file, err := c.outputs[side].fsys.Open(ctx, p.filter.Path)
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	size, err := io.Copy(digest, file)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", fmt.Errorf("%s: %w", p.filter.Path, err)
	}
	return fmt.Sprintf("a filter of %d bytes, whose SHA-256 starts with %.16x", size, digest.Sum(nil)), nil
}

// causeOfFilters is empty if other records explain all.
func (c *comparison) causeOfFilters() string {
	cause := ""
	for _, p := range c.pairs {
		switch {
		case !p.otherFilter:
		case p.parts[sideA].filter == nil || p.parts[sideB].filter == nil:
			return "Only one side has written a BloomMapFile, or the file bloom is lost."
		case p.equal:
			cause = "The keys are the same, so a filter is damaged, or was made with another io.mapfile.bloom.size, io.mapfile.bloom.error.rate or hadoop.util.hash.type."
		}
	}
	return cause
}
