package yarn

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/io/distributed"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// maxHosts is enough to place a map, and keeps the master's memory small.
const maxHosts = 10

// locator finds the hosts of splits.
type locator struct {
	conf *conf.Configuration
	// systems has each file system that a split reads, by its root.
	systems map[filesystem.Path]filesystem.FileSystem
	blocks  map[filesystem.Path][]distributed.Block
}

func newLocator(c *conf.Configuration) *locator {
	return &locator{c, map[filesystem.Path]filesystem.FileSystem{}, map[filesystem.Path][]distributed.Block{}}
}

// locate looks up the files of all splits together, which takes far fewer calls than one by one.
func (l *locator) locate(ctx context.Context, splits []task.Split) error {
	files := map[filesystem.Path]bool{}
	byRoot := map[filesystem.Path][]filesystem.Path{}
	for _, split := range splits {
		for _, r := range task.RangesOf(split.Split) {
			if file := r.Path(); !files[file] {
				files[file] = true
				byRoot[rootOf(file)] = append(byRoot[rootOf(file)], file)
			}
		}
	}
	for _, paths := range byRoot {
		fsys, err := l.systemOf(ctx, paths[0])
		if err != nil {
			return err
		}
		err = distributed.Locate(ctx, fsys, paths, func(p filesystem.Path, file distributed.File) { l.blocks[p] = file.Blocks })
		if err != nil {
			return err
		}
	}
	return nil
}

// hosts returns the nodes that hold the most of a split.
func (l *locator) hosts(ctx context.Context, split input.Split) ([]string, error) {
	var hosts []string
	held := map[string]int64{}
	for _, r := range task.RangesOf(split) {
		blocks, err := l.blocksOf(ctx, r.Path())
		if err != nil {
			return nil, err
		}
		first, _ := slices.BinarySearchFunc(blocks, r.Start(), func(b distributed.Block, start int64) int {
			return cmp.Compare(b.Offset+b.Length-1, start)
		})
		for _, block := range blocks[first:] {
			overlap := min(block.Offset+block.Length, r.Start()+r.Length()) - max(block.Offset, r.Start())
			if overlap <= 0 {
				break
			}
			for _, host := range block.Hosts {
				if held[host] == 0 {
					hosts = append(hosts, host)
				}
				held[host] += overlap
			}
		}
	}
	slices.SortStableFunc(hosts, func(a, b string) int { return cmp.Compare(held[b], held[a]) })
	// The master takes the hosts for equals, so one with a mere tail of the split is left out.
	n := 0
	for n < min(len(hosts), maxHosts) && held[hosts[n]] > held[hosts[0]]/2 {
		n++
	}
	return hosts[:n], nil
}

// blocksOf asks about a file that locate did not find, and so tells what is wrong with it.
func (l *locator) blocksOf(ctx context.Context, file filesystem.Path) ([]distributed.Block, error) {
	if blocks, known := l.blocks[file]; known {
		return blocks, nil
	}
	fsys, err := l.systemOf(ctx, file)
	if err != nil {
		return nil, err
	}
	l.blocks[file], err = distributed.Blocks(ctx, fsys, file, 0, math.MaxInt64)
	return l.blocks[file], err
}

func (l *locator) systemOf(ctx context.Context, file filesystem.Path) (filesystem.FileSystem, error) {
	isLocalArchive := file.Scheme() == "har" && strings.HasPrefix(file.Authority(), "file-")
	if file.Scheme() == "file" || isLocalArchive {
		return nil, fmt.Errorf("%s has %s, which the cluster's nodes cannot read: copy it to HDFS, or pass -D %s=local", settings.InputDirKey, file, settings.FrameworkKey)
	}
	root := rootOf(file)
	if l.systems[root] == nil {
		fsys, _, err := filesystem.Get(ctx, l.conf, file)
		if err != nil {
			return nil, err
		}
		l.systems[root] = fsys
	}
	return l.systems[root], nil
}

func rootOf(p filesystem.Path) filesystem.Path {
	for p.Parent() != (filesystem.Path{}) {
		p = p.Parent()
	}
	return p
}

// encodeSplits returns job.split, which maps read, and job.splitmetainfo, which the
// master does. class is that of the splits for a Java mapper, and "" for Go's.
func encodeSplits(ctx context.Context, l *locator, splits []task.Split, class string) (data, index []byte, err error) {
	if err := l.locate(ctx, splits); err != nil {
		return nil, nil, err
	}
	var records, meta writable.DataOutput
	records.WriteRaw([]byte("SPL"))
	records.WriteInt(1)
	meta.WriteRaw([]byte("META-SPL"))
	meta.WriteVInt(1)
	meta.WriteVInt(int32(len(splits)))
	for _, split := range splits {
		hosts, err := l.hosts(ctx, split.Split)
		if err != nil {
			return nil, nil, err
		}
		meta.WriteVInt(int32(len(hosts)))
		for _, host := range hosts {
			meta.WriteText(host)
		}
		meta.WriteVLong(int64(records.Len()))
		meta.WriteVLong(split.Length())

		if class == "" {
			jobfile.WriteSplit(&records, split.Serialized)
		} else {
			records.WriteText(class)
			records.WriteRaw(split.Serialized)
		}
	}
	return records.Bytes(), meta.Bytes(), checkSplitLimits(l.conf, len(splits), meta.Len())
}

func checkSplitLimits(c *conf.Configuration, maps, indexLength int) error {
	const mapsKey, lengthKey = "mapreduce.job.max.map", "mapreduce.job.split.metainfo.maxsize"
	r := settings.Reader{Conf: c}
	if limit := r.Int(mapsKey, -1, -1, settings.NoMax); limit >= 0 && maps > limit {
		r.Fail(fmt.Errorf("the job has %d maps, but %s is %d", maps, mapsKey, limit))
	}
	if limit := r.Int(lengthKey, 10_000_000, -1, settings.NoMax); limit > 0 && indexLength > limit {
		r.Fail(fmt.Errorf("the list of the job's %d splits takes %d bytes, but %s is %d", maps, indexLength, lengthKey, limit))
	}
	return r.Err()
}
