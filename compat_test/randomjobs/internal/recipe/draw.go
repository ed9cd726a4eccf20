package recipe

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// The mishaps that a job can be planned to meet. A job has at most one, since Hadoop and Howdah
// need not meet two in the same order. It may still succeed, if no record brings the mishap about.
const (
	noMishap         = "none"
	throws           = "the job's code throws"
	illegalPartition = "illegal partition"
	missingInput     = "missing input"
	existingOutput   = "existing output"
	subdirectory     = "subdirectory in the input"
	truncatedInput   = "truncated gzip file"
	partialRecord    = "partial record"
	emptyBinaryKey   = "empty key for BinaryPartitioner"
	wrongCuts        = "wrong number of cuts"
	unsortedMapFile  = "MapFile out of order"
)

// drawer makes the choices of one recipe. Its fields hold those that later choices depend on.
type drawer struct {
	*Recipe
	*rand.Rand

	mishap   string
	large    bool // whether the job is to fill sort buffers
	reducers int
	format   string // of the input
	// keyType and valueType are short names, such as "Text".
	keyType, valueType string
	// common tells that they are among the commonTypes.
	common bool
	// pooled tells that all map output comes from the pools, which is not so if lines are passed on as they are.
	pooled bool
	// fielded tells that each key is a Text with three fields, of which the second is a number.
	fielded bool
	// anyFloat allows floats that JDK 17 and JDK 19 print differently.
	anyFloat bool
	// ownOrder tells that keys are sorted by their CompareTo.
	ownOrder bool
}

// Draw returns the job of a seed.
func Draw(seed uint64) *Recipe {
	d := &drawer{
		Recipe: &Recipe{Seed: seed, Settings: map[string]string{}, Files: map[string][]byte{}},
		Rand:   rand.New(rand.NewPCG(seed, 0x686f77646168)),
	}
	d.drawOutline()
	d.drawTypes()
	d.drawPools()
	d.drawMapper()
	if d.reducers > 0 {
		d.drawSort()
		d.drawPartitioner()
		d.drawGroups()
		d.drawReducer()
	}
	d.drawThrow()
	d.drawInput()
	d.drawOutput()
	d.drawResources()
	return d.Recipe
}

func (d *drawer) drawOutline() {
	d.mishap = noMishap
	if d.percent(18) {
		d.mishap = oneOf(d, throws, throws, throws, throws, throws, throws, illegalPartition, illegalPartition, missingInput,
			existingOutput, subdirectory, truncatedInput, partialRecord, emptyBinaryKey, wrongCuts, unsortedMapFile)
	}
	d.note("planned mishap", d.mishap)
	d.OutputExists = d.mishap == existingOutput
	d.OldAPI = d.pick("API", "new", "new", "old") == "old"
	d.large = d.percent(7)
	// Hadoop runs on JDK 17. Howdah's default digits are those of JDK 19, which agree on short numbers.
	if d.pick("floats", "any, as on JDK 17", "short, with the default digits") == "any, as on JDK 17" {
		d.anyFloat = true
		d.set("howdah.floats.jdk", 17)
	}

	d.reducers = oneOf(d, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 7, 11)
	switch d.mishap {
	case illegalPartition, emptyBinaryKey, wrongCuts:
		d.reducers = max(d.reducers, 2)
	}
	d.note("reducers", strconv.Itoa(d.reducers))
	d.set("mapreduce.job.reduces", d.reducers)
}

func (d *drawer) drawMapper() {
	if d.Mapper == "" {
		d.note("mapper", "identity")
		return
	}
	d.note("mapper", "own")
	d.Fanout = oneOf(d, 1, 2, 2, 4)
	if d.large {
		d.Fanout = oneOf(d, 8, 24, 50)
	}
	d.ShowsTask = d.option("mapper", "shows its number", 15)
	d.Counts = d.option("mapper", "counts", 50)
	// Threads share out the records and write in any order, which only a shuffle hides.
	if d.common && !d.OldAPI && d.reducers > 0 && d.mishap == noMishap && d.option("mapper", "MultithreadedMapper", 12) {
		d.MapRun = "in threads"
		d.set("mapreduce.mapper.multithreadedmapper.threads", oneOf(d, 1, 2, 5))
		return
	}
	if d.common && !d.large && (d.mishap == noMishap || d.mishap == throws) && d.option("mapper", "has a run that stops early", 15) {
		d.MapRun = "stops early"
	}
	d.SideOutput = !d.OldAPI && d.option("mapper", "writes a named output", 12)
	// Java's cleanup runs after a failure too, and an exception of its own would hide the first.
	d.WritesInCleanup = d.mishap == noMishap && d.option("mapper", "writes in cleanup", 25)
}

func (d *drawer) drawThrow() {
	if d.mishap != throws {
		return
	}
	places := []string{"map", "map", "map", "map setup", "map cleanup"}
	if d.Reducer != "" {
		places = append(places, "reduce", "reduce", "reduce", "reduce setup", "reduce cleanup")
	}
	if d.Combiner != "" {
		places = append(places, "combine", "combine", "combine", "combine")
	}
	d.ThrowIn = d.pick("throws in", places...)
	d.FailEvery = oneOf(d, 1, 2, 3, 10)
	d.Panics = d.option("throws in", "Go by a panic", 30)
}

// drawResources draws the settings that must not change what a job writes.
func (d *drawer) drawResources() {
	memory := d.pick("Howdah's memory", "1 MiB", "1 MiB", "4 MiB", "64 MiB")
	d.set("howdah.local.memory.mb", strings.TrimSuffix(memory, " MiB"))
	if d.percent(30) {
		d.set("mapreduce.task.io.sort.factor", oneOf(d, 2, 3, 10))
	}
	if d.reducers > 0 && d.percent(20) {
		d.set("mapreduce.map.output.compress", true)
		d.set("mapreduce.map.output.compress.codec", d.drawCodec("map output codec").JavaClass())
	}
}

func (d *drawer) percent(chance int) bool { return d.IntN(100) < chance }

// oneOf chooses an option. One that is given twice is twice as likely.
func oneOf[T any](d *drawer, options ...T) T { return options[d.IntN(len(options))] }

// note records a choice among the recipe's features.
func (d *drawer) note(topic, choice string) {
	if !d.Has(topic, choice) {
		d.Features = append(d.Features, Feature{topic, choice})
	}
}

// pick chooses an option, and notes it.
func (d *drawer) pick(topic string, options ...string) string {
	choice := oneOf(d, options...)
	d.note(topic, choice)
	return choice
}

// option is true with a chance in percent, and is noted if it is.
func (d *drawer) option(topic, choice string, chance int) bool {
	chosen := d.percent(chance)
	if chosen {
		d.note(topic, choice)
	}
	return chosen
}

func (d *drawer) set(key string, value any) { d.Settings[key] = fmt.Sprint(value) }

// Hadoop's Java packages.
const (
	newLibrary = "org.apache.hadoop.mapreduce.lib."
	oldPackage = "org.apache.hadoop.mapred."
)

// byAPI returns the one of two names that belongs to the job's API.
func (d *drawer) byAPI(inNew, inOld string) string {
	if d.OldAPI {
		return inOld
	}
	return inNew
}
