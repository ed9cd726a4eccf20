package recipe

import "slices"

const sortComparatorKey = "mapreduce.job.output.key.comparator.class"

func (d *drawer) hasCompositeKey() bool { return d.keyType == "Pair" || d.keyType == "Reading" }

func (d *drawer) drawSort() {
	options := []string{"the key's own", "the key's own", "the key's own", "the key's own", "the key's own", "the key's own",
		"reversed", "scrambled", "raw bytes", "raw bytes reversed"}
	tying := []string{"buckets", "raw prefix"}
	switch {
	case d.fielded:
		options = append(options, slices.Repeat([]string{"KeyFieldBasedComparator"}, 16)...)
	case d.keyType == "Text":
		tying = append(tying, "caseless", "caseless")
	case d.keyType == "Long":
		options = append(options, "DecreasingComparator", "DecreasingComparator")
	case d.hasCompositeKey():
		options = append(options, "first field, rest reversed", "first field, rest reversed", "first field, rest reversed")
		tying = append(tying, "first field", "first field")
	}
	switch d.mishap {
	case wrongCuts:
		options = []string{"the key's own", "reversed"}
	case unsortedMapFile:
		options = []string{"reversed", "scrambled"}
	default:
		options = append(options, tying...)
	}

	switch sort := d.pick("sort", options...); sort {
	case "the key's own":
		d.ownOrder = true
	case "DecreasingComparator":
		d.set(sortComparatorKey, "org.apache.hadoop.io.LongWritable$DecreasingComparator")
	case "KeyFieldBasedComparator":
		d.drawKeyFieldSort()
	default:
		d.Sort, d.Ties = sort, slices.Contains(tying, sort)
	}
}

func (d *drawer) drawKeyFieldSort() {
	options := oneOf(d, "-k1,1", "-k2,2n", "-k2,2nr", "-k1,1r -k2,2n", "-k3,3 -k1,1r", "-k2", "-k1.1,1.2 -k2,2nr", "-r -k1,2")
	// The old API groups the keys that are the same as a whole, so it depends on the order of those that tie.
	d.Ties = !d.OldAPI && d.percent(50)
	if !d.Ties {
		options += " -k1"
	}
	d.set(sortComparatorKey, d.byAPI(newLibrary+"partition.", oldPackage+"lib.")+"KeyFieldBasedComparator")
	d.set("mapreduce.partition.keycomparator.options", options)
}

func (d *drawer) drawPartitioner() {
	options := []string{"HashPartitioner", "HashPartitioner", "HashPartitioner", "HashPartitioner", "HashPartitioner",
		"KeyFieldBasedPartitioner", "by key", "by value", "all to the last"}
	if d.fielded {
		options = append(options, slices.Repeat([]string{"KeyFieldBasedPartitioner"}, 5)...)
	}
	if d.hasCompositeKey() {
		options = append(options, slices.Repeat([]string{"by first field"}, 5)...)
	}
	if (d.keyType == "Text" || d.keyType == "Bytes") && d.pooled && !slices.ContainsFunc(d.Keys, d.isEmpty) {
		options = append(options, slices.Repeat([]string{"BinaryPartitioner"}, 4)...)
	}
	if d.reducers > 1 && len(d.Keys) >= d.reducers && !d.Ties && d.Settings[sortComparatorKey] == "" {
		options = append(options, slices.Repeat([]string{"TotalOrderPartitioner"}, 4)...)
	}
	switch d.mishap {
	case illegalPartition:
		options = []string{"signed remainder", "one too many"}
	case emptyBinaryKey:
		options = []string{"BinaryPartitioner"}
	case wrongCuts:
		options = []string{"TotalOrderPartitioner"}
	}

	name := d.pick("partitioner", options...)
	switch name {
	case "HashPartitioner":
		return
	case "KeyFieldBasedPartitioner":
		if d.percent(85) {
			d.set("mapreduce.partition.keypartitioner.options", oneOf(d, "-k1,1", "-k2,2", "-k1,2", "-k2", "-k1.2,1.4", "-k3,3 -k1,1"))
		}
	case "BinaryPartitioner":
		d.set("mapreduce.partition.binarypartitioner.left.offset", oneOf(d, 0, 0, 1, 3, -1))
		d.set("mapreduce.partition.binarypartitioner.right.offset", oneOf(d, -1, -1, 0, 2, 7))
	case "TotalOrderPartitioner":
		d.drawCuts()
	default:
		d.Partitioner = name
		return
	}
	d.set(d.byAPI("mapreduce.job.partitioner.class", "mapred.partitioner.class"), d.byAPI(newLibrary+"partition.", oldPackage+"lib.")+name)
}

func (d *drawer) drawCuts() {
	count := d.reducers - 1
	if d.mishap == wrongCuts {
		count++
	}
	d.Cuts = d.Keys[:min(count, len(d.Keys))]
	if d.percent(40) {
		d.set("mapreduce.totalorderpartitioner.naturalorder", false)
	}
	if d.percent(20) {
		d.set("mapreduce.totalorderpartitioner.trie.maxdepth", oneOf(d, 1, 2, 5))
	}
}

// drawGroups may choose any grouping at all, if the order of the keys is fixed. So it
// is with "raw neighbours", which is not transitive, and tells the two APIs apart.
func (d *drawer) drawGroups() {
	options := []string{"buckets", "raw prefix", "raw neighbours"}
	chance := 25
	if d.hasCompositeKey() {
		options, chance = append(options, slices.Repeat([]string{"first field"}, 6)...), 65
	} else if d.keyType == "Text" {
		options = append(options, "caseless")
	}
	if d.Ties || !d.percent(chance) {
		d.note("grouping", "as the sort")
		return
	}
	d.Group = d.pick("grouping", options...)
}

// drawReducer chooses a combiner and a reducer that show as much as is fixed, and no more.
func (d *drawer) drawReducer() {
	// A combiner writes the first key of a group, which is open if keys tie.
	if !d.Ties && d.percent(35) {
		d.Combiner = d.pick("combiner", "fold", "fold", "fold", "copy")
	}
	options := []string{"digest"}
	if !d.Ties {
		options = append(options, "digest", "sorted", "sorted", "fold", "keys only")
	} else if !d.OldAPI {
		options = append(options, "sorted") // The new API shows each value's own key.
	}
	if !d.Ties && d.pooled && d.ValuesFollowKeys {
		options = append(options, "identity", "identity", "identity", "copy", "copy", "first two", "first two")
	}
	if d.Combiner == "fold" {
		options = []string{"fold"}
		d.drawCombinerGroups()
	}
	if name := d.pick("reducer", options...); name != "identity" {
		d.Reducer = name
		d.drawReduceRun()
	}
}

// drawReduceRun leaves out jobs with a combiner, in which it is open how many records are left unread.
func (d *drawer) drawReduceRun() {
	switch {
	case !d.common || d.OldAPI || d.Combiner != "" || d.Reducer == "digest":
	case d.Reducer == "copy" && d.option("reducer", "has a run that reads record by record", 70):
		d.ReduceRun = "record by record"
	case d.option("reducer", "has a run that stops early", 30):
		d.ReduceRun = "stops early"
	}
}

// drawCombinerGroups lets the combiner group as the reducer does, if the keys of a group are
// neighbours in any subset of the keys.
func (d *drawer) drawCombinerGroups() {
	sortsByFirstField := d.Sort == "first field, rest reversed" || d.ownOrder
	if d.Group == "first field" && sortsByFirstField && d.option("combiner", "has a grouping", 70) {
		d.CombinerGroup = d.Group
	}
}
