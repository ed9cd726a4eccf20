package shuffle

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/howdah-mr/howdah/internal/engine/chunksum"
	"github.com/howdah-mr/howdah/internal/engine/ifile"
	"github.com/howdah-mr/howdah/io/compress"
)

const (
	// maxInboxMergeMemory gives full buffers to more files than a merge reads by default.
	maxInboxMergeMemory = 128 << 20
	// maxReceived is more than a disk holds, and keeps sums of sizes from overflowing.
	maxReceived = 1 << 48
)

// Inbox is the Workspace of one reducer whose segments come from other processes.
// It keeps them in memory, decompressed, while they fit. The others go to files as
// they came, so what is written is written once, and in any order.
type Inbox struct {
	*Workspace

	mu      sync.Mutex // guards the room in kept and in files
	files   []scratchFile
	next    int // of files
	buffers sync.Pool
}

// NewInbox is [NewWorkspace] for a reducer that receives segments compressed by
// codec. It spreads its files over dirs, and passes over one that is full.
func NewInbox(size int, dirs []string, codec compress.Codec) (*Inbox, error) {
	space, err := newWorkspace(size, dirs, codec, func(size int) int { return min(size/4, maxInboxMergeMemory) })
	if err != nil {
		return nil, err
	}
	space.kept = space.keptArea[:0]
	in := &Inbox{Workspace: space, buffers: sync.Pool{New: func() any { return new([maxIOBuffer]byte) }}}
	for i := range dirs {
		in.files = append(in.files, scratchFile{dirs: StartingAt(dirs, i), codec: codec})
	}
	return in, nil
}

// Receive reads one segment from src, and no further, and checks it. Several
// goroutines may call it at once. An error is [ErrSpill] if it is not the sender's.
func (in *Inbox) Receive(src io.Reader, size ifile.Size) (Segment, error) {
	if size.Stored < 0 || size.Stored > maxReceived || size.Raw < 0 || size.Records() < 0 {
		return Segment{}, fmt.Errorf("%w: a segment of %d bytes, stored in %d", ifile.ErrCorrupt, size.Raw, size.Stored)
	}
	s, err := in.reserve(size)
	if err != nil {
		return Segment{}, err
	}
	if s.file == nil {
		return s, ifile.Load(s.records, src, size, in.spill.codec)
	}
	buf := in.buffers.Get().(*[maxIOBuffer]byte)
	defer in.buffers.Put(buf)
	dst := chunksum.NewWriter(io.NewOffsetWriter(s.file, s.offset))
	// A merge stays within its memory only if it knows the largest record.
	contents, err := ifile.Scan(io.TeeReader(src, dst), size, in.spill.codec, buf[:])
	if err != nil {
		return Segment{}, err
	}
	s.largest, s.received = int(contents.Largest), contents.Records
	return s, dst.EndStream()
}

// reserve finds room for a segment. That of one that fails to arrive stays unused.
func (in *Inbox) reserve(size ifile.Size) (s Segment, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	s.size = size
	if start := len(in.kept); size.Records() <= int64(cap(in.kept)-start) {
		end := start + int(size.Records())
		in.kept, s.records = in.kept[:end], in.kept[start:end:end]
		return s, nil
	}
	s.file, in.next = &in.files[in.next], (in.next+1)%len(in.files)
	s.offset, err = s.file.reserve(chunksum.StoredSize(size.Stored))
	return s, err
}

// Close releases the memory and the files.
func (in *Inbox) Close() error {
	err := in.Workspace.Close()
	for i := range in.files {
		err = errors.Join(err, in.files[i].close())
	}
	return err
}
