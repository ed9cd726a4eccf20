package orcfile

import (
	"cmp"
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/chunk"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/decode"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/fault"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/meta"
	"github.com/howdah-mr/howdah/internal/io/ranged"
	"github.com/howdah-mr/howdah/internal/system/spare"
)

// stripeBuffers passes memory from one file or split to the next. Fresh pages cost more than to fill them.
var stripeBuffers spare.Shelf[[]byte]

// extent is the place of a stream in the file.
type extent struct {
	id             decode.StreamID
	offset, length int64
}

// load reads the wanted streams of a stripe, and starts the decoder on them.
func (s *Source) load(stripe meta.Stripe) error {
	footer, err := s.file.readStripeFooter(stripe)
	if err != nil {
		return fmt.Errorf("its footer: %w", err)
	}
	var wanted []extent
	var size int64
	offset, end := stripe.Offset, stripe.End()-stripe.FooterLength
	for _, stream := range footer.Streams {
		if stream.Length > end-offset {
			return fault.Corrupt("its streams have more than its %d bytes", end-stripe.Offset)
		}
		if stream.Kind.HoldsValues() && s.decoder.Uses(stream.Column) {
			wanted = append(wanted, extent{decode.StreamID{Column: stream.Column, Kind: stream.Kind}, offset, stream.Length})
			size += stream.Length
		}
		offset += stream.Length
	}
	if offset < end {
		return fault.Corrupt("its streams have only %d of its %d bytes", offset-stripe.Offset, end-stripe.Offset)
	}
	streams, err := s.readStreams(wanted, size)
	if err != nil {
		return err
	}
	zone := cmp.Or(footer.Zone, s.options.AssumeZone, "UTC")
	return s.decoder.Start(decode.Stripe{Streams: streams, Encodings: footer.Encodings, Zone: zone})
}

func (f *File) readStripeFooter(stripe meta.Stripe) (meta.StripeFooter, error) {
	if stripe.FooterLength > maxFooterSize {
		return meta.StripeFooter{}, fault.Unsupported("it has more than %d MiB", maxFooterSize>>20)
	}
	stored := make([]byte, stripe.FooterLength)
	if err := f.readAt(stored, stripe.End()-stripe.FooterLength); err != nil {
		return meta.StripeFooter{}, err
	}
	plain, err := chunk.DecompressAll(f.codec, stored, maxFooterSize)
	if err != nil {
		return meta.StripeFooter{}, err
	}
	return meta.ParseStripeFooter(plain)
}

// readStreams reads streams of so many bytes in all. Neighbours are read in one call.
func (s *Source) readStreams(wanted []extent, size int64) (map[decode.StreamID][]byte, error) {
	if size > math.MaxInt/2 {
		return nil, fault.Unsupported("its columns have %d bytes, which is too much for this processor", size)
	}
	s.decoder.Stop()
	if s.stored == nil {
		s.stored = stripeBuffers.Get()
	}
	if int64(len(*s.stored)) < size {
		*s.stored = make([]byte, size+size/16) // The stripes of a table differ a little.
	}
	buffer := *s.stored
	streams := make(map[decode.StreamID][]byte, len(wanted))
	var parts []ranged.Part
	var read, placed int64
	for i, stream := range wanted {
		if _, isRepeated := streams[stream.id]; isRepeated {
			return nil, fault.Corrupt("column %d has two streams of the kind %d", stream.id.Column, stream.id.Kind)
		}
		streams[stream.id] = buffer[placed : placed+stream.length]
		placed += stream.length
		end := stream.offset + stream.length
		if i+1 < len(wanted) && wanted[i+1].offset == end {
			continue
		}
		parts = append(parts, ranged.Part{Offset: end - (placed - read), Data: buffer[read:placed]})
		read = placed
	}
	return streams, s.file.readParts(parts...)
}
