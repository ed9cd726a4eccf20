package local

import (
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

const (
	// minWorkerMemory is the least with which another worker is worth having. With
	// less than minSegment for each reducer too, its segments would be mostly overhead.
	minWorkerMemory = 12 << 20
	minSegment      = 2 << 10
	// heapPerWorker is set aside for a worker's input and output buffers, and for the
	// garbage that the collector lets pile up beside them, which is the larger part.
	heapPerWorker = 3 << 20
	// catalogShare is the part of the budget that may hold the places of segments.
	catalogShare = 64
	// helperShare is the part of the budget that is set aside for work on idle cores, up to
	// what compressing with bzip2 takes on each of them.
	helperShare     = 16
	maxHelperMemory = 96 << 20
	// With less than minHelperMemory, a helper and its task would only take turns.
	minHelperMemory = 2 << 20
	// objectShare is the part of the budget that is set aside for reading ahead in an object store and
	// for the parts of uploads, up to what a task on each core can use.
	objectShare     = 4
	maxObjectMemory = 96 << 20

	// Up to maxUnbatched small maps cost less to merge than to sort again.
	maxUnbatched = 256
	maxStage     = 16 << 20
	// stagePerSplit lets a small map's output be a few times its input, and still fit.
	stagePerSplit = 8
	// mapOverhead is as many bytes as take about as long to map as a task to start.
	mapOverhead = 16 << 10
)

// plan is how a job shares out its memory and its maps.
type plan struct {
	workers int
	// These are sizes in bytes. Each worker has a space, and a stage unless that is zero.
	catalog, helpers, objects, space, stage int
	maps                                    []batch
	// streamed keeps the job's files out of the system's cache.
	streamed bool
}

// batch is the tasks from first up to end, which one worker runs in a row. The outputs
// of a batch of several maps are sorted together. As they are neighbours, the
// values of a key stay in the order of the maps.
type batch struct{ first, end int }

func singly(tasks int) []batch {
	batches := make([]batch, tasks)
	for i := range batches {
		batches[i] = batch{i, i + 1}
	}
	return batches
}

// newPlan wants the splits largest first.
func newPlan(s runSettings, job task.Settings, splits []task.Split, usesObjectStore bool) plan {
	p := plan{catalog: s.memory / catalogShare, streamed: outgrowsCache(s, splits)}
	if usesObjectStore {
		p.objects = min(s.memory/objectShare, s.cores*maxObjectMemory)
	}
	if s.memory/helperShare >= minHelperMemory {
		p.helpers = min(s.memory/helperShare/max(s.cores, 1), maxHelperMemory) * s.cores
	}
	compressor := shuffle.CompressorMemory(job.MapOutputCodec)
	wanted := max(min(len(splits), s.maps.parallel), min(job.Reduces, s.reduces.parallel))
	p.workers = max(min(wanted, s.memory/(minWorkerMemory+compressor+job.Reduces*minSegment)), 1)
	share := (s.memory - p.catalog - p.helpers - p.objects) / p.workers
	p.space = max(share-heapPerWorker-compressor, share/4) // A tiny budget leans on the runtime's own memory.

	stage, large := min(p.space/4, maxStage), len(splits)
	for large > 0 && splits[large-1].Length() <= int64(stage/stagePerSplit) {
		large--
	}
	if job.Reduces == 0 || len(splits)-large <= maxUnbatched {
		p.maps = singly(len(splits))
		return p
	}
	p.space, p.stage, p.maps = p.space-stage, stage, singly(large)
	p.addBatches(splits, large)
	return p
}

// outgrowsCache tells whether the input would not fit the machine's memory beside
// spills and output of its size.
func outgrowsCache(s runSettings, splits []task.Split) bool {
	var input int64
	for _, split := range splits {
		input += split.Length()
	}
	return s.machineMemory > 0 && input > int64(s.machineMemory)/3
}

// addBatches covers the splits from first on. A batch's input fits a worker's space,
// and batches shrink towards the end, so that the workers finish together.
func (p *plan) addBatches(splits []task.Split, first int) {
	var workLeft int64
	for _, split := range splits[first:] {
		workLeft += split.Length() + mapOverhead
	}
	for end := first; first < len(splits); first = end {
		var size int64
		for goal := workLeft - workLeft/int64(2*p.workers); end == first || end < len(splits) && workLeft > goal && size < int64(p.space); end++ {
			size += splits[end].Length()
			workLeft -= splits[end].Length() + mapOverhead
		}
		p.maps = append(p.maps, batch{first, end})
	}
}
