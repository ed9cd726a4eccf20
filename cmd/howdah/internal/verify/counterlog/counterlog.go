// Package counterlog reads the counters that Hadoop and Howdah write to their logs, and
// compares those that a job and its port must agree on.
//
// Both print a job's counters alike, with one tab before a group and two before a counter:
//
//	… Job job_local1_0001 completed successfully
//	… Counters: 2
//		Map-Reduce Framework
//			Map input records=3
//			Map output records=7
//
// Hadoop's local runner also logs the counters of each task, which serve for a job that
// was told to be quiet.
package counterlog

import (
	"bufio"
	"cmp"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Name is a counter's group and name, as they are printed.
type Name struct{ Group, Counter string }

func (n Name) String() string { return n.Group + "/" + n.Counter }

// Log is what one command has said of its jobs.
type Log struct {
	// Jobs is the number of jobs that have counters.
	Jobs int
	// Totals has the sums over those jobs.
	Totals map[Name]int64
	// Failed is set if Hadoop has reported a failed job. A driver may exit with 0 even so.
	Failed bool
}

var (
	taskHeading = regexp.MustCompile(`Final Counters for attempt_(\w+_\d+)_[mr]_\d+_\d+: Counters: \d+$`)
	jobHeading  = regexp.MustCompile(`(^|\s)Counters: \d+$`)
	jobEnded    = regexp.MustCompile(`Job job_(\w+_\d+) (completed successfully|failed with state)`)
)

// Read parses a log, and passes over all that is not about counters.
func Read(log io.Reader) (Log, error) {
	p := parser{ofJob: map[string]values{}, ofTasks: map[string]values{}}
	lines := bufio.NewReaderSize(log, 64<<10)
	for {
		// A line that is too long comes in pieces, none of which is a counter.
		line, _, err := lines.ReadLine()
		if err == io.EOF {
			return p.log(), nil
		}
		if err != nil {
			return Log{}, err
		}
		p.add(string(line))
	}
}

type values = map[Name]int64

type parser struct {
	ofJob, ofTasks map[string]values // by the id of the job
	lastEnded      string
	failed         bool

	block values // where the lines that follow belong, or nil outside a block
	group string
}

func (p *parser) add(line string) {
	if p.block != nil && strings.HasPrefix(line, "\t") {
		p.addToBlock(line)
		return
	}
	p.block = nil
	if found := jobEnded.FindStringSubmatch(line); found != nil {
		p.lastEnded = found[1]
		p.failed = p.failed || strings.HasPrefix(found[2], "failed")
	}
	if found := taskHeading.FindStringSubmatch(line); found != nil {
		p.open(p.ofTasks, found[1])
	} else if jobHeading.MatchString(line) {
		p.open(p.ofJob, p.lastEnded)
	}
}

func (p *parser) open(blocks map[string]values, job string) {
	if blocks[job] == nil {
		blocks[job] = values{}
	}
	p.block, p.group = blocks[job], ""
}

func (p *parser) addToBlock(line string) {
	counter, isCounter := strings.CutPrefix(line, "\t\t")
	if !isCounter {
		p.group = strings.TrimSpace(line)
		return
	}
	equals := strings.LastIndexByte(counter, '=')
	if value, err := strconv.ParseInt(counter[equals+1:], 10, 64); equals >= 0 && err == nil {
		p.block[Name{p.group, counter[:equals]}] += value
	}
}

func (p *parser) log() Log {
	jobs := maps.Clone(p.ofTasks)
	maps.Copy(jobs, p.ofJob)
	log := Log{Jobs: len(jobs), Totals: values{}, Failed: p.failed}
	for _, job := range jobs {
		for name, value := range job {
			log.Totals[name] += value
		}
	}
	return log
}

const framework = "Map-Reduce Framework"

var combined = Name{framework, "Combine input records"}

// ofTheEngine are the groups that tell how a job was run, and not what it did.
var ofTheEngine = []string{
	"File System Counters", "Job Counters", "Shuffle Errors", "File Input Format Counters", "File Output Format Counters",
	"parquet", // the bytes and the time of Java's reader
}

// Comparable returns the counters of either log that must be the same in both, in order.
// A counter that a log lacks is 0 there.
func Comparable(a, b Log) []Name {
	either := maps.Clone(a.Totals)
	maps.Copy(either, b.Totals)
	var names []Name
	for name := range either {
		if mustAgree(name, a, b) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(x, y Name) int {
		return cmp.Or(cmp.Compare(x.Group, y.Group), cmp.Compare(x.Counter, y.Counter))
	})
	return names
}

func mustAgree(name Name, a, b Log) bool {
	if name.Group != framework {
		return !slices.Contains(ofTheEngine, name.Group)
	}
	switch name.Counter {
	case "Map input records", "Map output records", "Reduce input groups", "Reduce output records":
		return true
	case "Reduce input records":
		// A combiner may run any number of times.
		return a.Totals[combined] == 0 && b.Totals[combined] == 0
	}
	return false
}
