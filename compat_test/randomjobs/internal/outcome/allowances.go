package outcome

// Allowance is a difference that docs/compatibility.md lists. Its value is a quotation from that page, which a test looks for.
type Allowance string

const (
	compressedBytes Allowance = "The compressed bytes differ"
	syncMarker      Allowance = "except for its random sync marker"
	combinerRuns    Allowance = "except where a combiner runs a different number of times"
	spilledRecords  Allowance = "`Spilled Records`"
	bytesOfFiles    Allowance = "`Bytes Read`, `Bytes Written`"
	systemCounters  Allowance = "Counters of file systems, the JVM and shuffle errors"
	splitBytes      Allowance = "`Input split bytes`"
	launchedTasks   Allowance = "Counters of launched tasks"
	compressedMaps  Allowance = "Shuffle bytes, when map output is compressed"
	ownWording      Allowance = "its wording may change, except where the words are Hadoop's"
	finishedParts   Allowance = "Finished parts of a failed job"
	earlyRefusal    Allowance = "A mistake that shows before any task runs"
	nullOutput      Allowance = "`NullOutputFormat`"
)

// allowances lists all that the comparison lets pass.
var allowances = []Allowance{
	compressedBytes, syncMarker, combinerRuns, spilledRecords, bytesOfFiles, systemCounters, splitBytes, launchedTasks,
	compressedMaps, ownWording, finishedParts, earlyRefusal, nullOutput,
}
