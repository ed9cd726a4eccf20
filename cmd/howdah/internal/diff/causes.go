package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
)

// causes returns the likely reasons for a kind of difference, as sentences.
func (c *comparison) causes(k kind) []string {
	causes := []string{}
	add := func(cause string) {
		if cause != "" {
			causes = append(causes, cause)
		}
	}
	f := &c.findings[k]
	switch k {
	case lonePart:
		add(c.causeOfLoneParts())
	case otherFilter:
		add(c.causeOfFilters())
	case missing:
		if c.habits[sideA].keyless && c.habits[sideB].keyless && c.findings[extra].count > 0 {
			add(fmt.Sprintf("No line has %s, so each is a key, and a changed one is both missing and extra. -separator and -fields say what the key is.",
				prose.Plural(c.fields+1, "field")))
		}
	case otherPart:
		add(c.causeOfPlacement())
	case keyOrder:
		add(c.causeOfOrder())
	case valueOrder:
		add(cmp.Or(c.causeInHashedValues(), c.causeInHashedKeys(), "Hadoop does not fix the order of a key's values, so two runs of one Java job can differ in this way. "+orAMap))
	case itemOrder:
		add(c.causeOfItemOrder())
	case spelling:
		if f.symptoms[oldDigits] < f.count {
			add("The two format their numbers differently. For one, Double.toString gives 1.0 and 1.0E7, where Go's %v gives 1 and 1e+07.")
		}
	case otherBytes:
		add("A MapWritable has its entries in another order or of other classes, or the text hides a difference, as between two NaNs or two malformed strings.")
	}
	symptoms := f.symptoms
	f.drift.revise(&symptoms, f.count-symptoms[oldDigits])
	for s, count := range symptoms {
		switch {
		case count == 0 || symptom(s) == noSymptom:
		case count == f.count:
			add(explanations[s])
		default:
			add(fmt.Sprintf("For %s of these: %s", prose.Count(count), explanations[s]))
		}
	}
	return causes
}

func (c *comparison) causeOfLoneParts() string {
	if !slices.ContainsFunc(c.pairs, func(p *pair) bool { return slices.Contains(p.parts[:], nil) && p.either().records > 0 }) {
		return "They are empty, and LazyOutputFormat writes no empty part. Or one side had more tasks."
	}
	if c.findings[otherPart].count > 0 {
		return c.causeOfTaskCounts()
	}
	return ""
}

func (c *comparison) causeOfTaskCounts() string {
	var tasks [2]int
	noun, remedy := "task", "mapreduce.job.reduces or, in a job with no reducers, the input's splits and mapreduce.job.maps"
	switch byMaps, byReducers := c.writers(); {
	case !byMaps:
		noun, remedy = "reducer", "mapreduce.job.reduces"
	case !byReducers:
		remedy = "the input's splits"
	}
	for side, o := range c.outputs {
		for _, p := range o.parts {
			tasks[side] = max(tasks[side], p.tasks)
		}
	}
	if tasks[sideA] == tasks[sideB] || slices.Contains(tasks[:], 0) {
		return ""
	}
	return fmt.Sprintf("A had %s and B had %d: see %s.", prose.Plural(tasks[sideA], noun), tasks[sideB], remedy)
}

func (c *comparison) causeOfPlacement() string {
	const ofNumbers = "Maps are numbered by the sizes of their splits, and those of equal size in the order of the listing, which Hadoop does not sort for a local directory."
	byMaps, byReducers := c.writers()
	renumbered := slices.Equal(slices.Sorted(slices.Values(c.habits[sideA].contents)), slices.Sorted(slices.Values(c.habits[sideB].contents)))
	switch {
	case byMaps && renumbered && !byReducers:
		return "Whole parts have changed places. " + ofNumbers
	case byMaps && renumbered:
		return "Whole parts have changed places. If the job has reducers, compare the partitioners. If not: " + ofNumbers
	case !byReducers: // No partitioner has placed the records.
		return c.causeOfTaskCounts()
	}
	return c.causeInPartitioners()
}

func (c *comparison) causeInPartitioners() string {
	a, b := &c.habits[sideA], &c.habits[sideB]
	counts, howA, howB := c.causeOfTaskCounts(), a.placement(), b.placement()
	switch shared := slices.ContainsFunc(a.placements, func(p placement) bool { return slices.Contains(b.placements, p) }); {
	case counts != "" && (shared || howA == howB || howA == "" || howB == ""):
		return counts
	case howA == byRanges && howB == byRanges:
		return "Both place keys " + byRanges + ", but at other split points. Give both jobs one partition file."
	case howA == howB || howA == "" || howB == "":
		return ""
	}
	if counts != "" {
		counts += " Besides, "
	}
	return fmt.Sprintf("%sA places keys %s, and B %s.", counts, howA, howB)
}

const byRanges = "by ranges (a total order)"

// placement is empty if there is too little to tell by.
func (h *habits) placement() string {
	switch {
	case h.evidence < minEvidence:
		return ""
	case len(h.placements) > 0:
		return "by " + h.placements[0].String()
	case len(h.ranges) > 0:
		return byRanges
	default:
		return "by a rule of its own"
	}
}

// orAMap goes with each cause that blames the order of values, as only the maps of
// Java with the usual classes of keys can be ruled out.
const orAMap = "A job that writes out a map can do the same."

func hashMapCause(side int, what string) string {
	return fmt.Sprintf("%s's %s are in the order of a Java HashMap or HashSet, which a Go map does not share. Use package java/collection, or sort them in both jobs.", sideNames[side], what)
}

// causeInHashedKeys is empty unless the keys of a side are in the order of a HashMap.
func (c *comparison) causeInHashedKeys() string {
	for side := range c.habits {
		if c.habits[side].hashedKeys.found() || side == sideA && c.stretches.hashed.found() {
			return hashMapCause(side, "records")
		}
	}
	return ""
}

func (c *comparison) causeInHashedValues() string {
	for side := range c.habits {
		if c.habits[side].hashedValues.found() {
			return hashMapCause(side, "values")
		}
	}
	return ""
}

func (c *comparison) causeOfItemOrder() string {
	for side := range c.habits {
		if c.habits[side].hashedItems.found() {
			return hashMapCause(side, "items")
		}
	}
	return "A reducer joins what it gets, and Hadoop does not fix the order of a key's values. " + orAMap + " Or fields are swapped."
}

func (c *comparison) causeOfOrder() string {
	var how [2]string
	sortedSides := 0
	for side := range how {
		how[side] = "in none of the usual orders"
		if orders := c.habits[side].orders; len(orders) > 0 {
			how[side] = "sorted " + orders[0].name
			sortedSides++
		}
	}
	if cause := c.causeInHashedKeys(); cause != "" && sortedSides < len(how) {
		return cause
	}
	if _, byReducers := c.writers(); !byReducers {
		return "Maps wrote these parts, so nothing has sorted them. Compare the order in which the two jobs read and write their records."
	}
	const ofValues = "A reducer may write each value as it comes, without its key, and Hadoop does not fix the order of a key's values. " + orAMap
	switch byValues := c.movedOnlyWithinStretches(); {
	case how[sideA] != how[sideB]:
		cause := fmt.Sprintf("A's keys are %s, and B's are %s. Compare the classes of the maps' keys, and the sort comparators.", how[sideA], how[sideB])
		// Hadoop often gives a key's values in reverse, so sorted lines with no key prove nothing.
		a, b := &c.habits[sideA], &c.habits[sideB]
		isDoubtful := a.keyless && b.keyless || a.steps < minEvidence
		if isDoubtful && c.sameRecordsInEachPart() {
			return "Either the lines do not start with the job's key. " + ofValues + " Or they do: " + cause
		}
		if byValues && sortedSides == 1 {
			cause += " Or the lines do not start with the job's key. " + ofValues
		}
		return cause
	case byValues:
		return "Each part has the same lines in another order, and they move only within stretches of it. " + ofValues
	case c.sameRecordsInEachPart():
		return "Unknown. Each part has the same lines in another order, and neither side is sorted."
	}
	return ""
}

// sameRecordsInEachPart overlooks only the differences that an order of values brings with it.
func (c *comparison) sameRecordsInEachPart() bool {
	return !slices.ContainsFunc([]kind{missing, extra, otherValue, otherPart}, func(k kind) bool { return c.findings[k].count > 0 })
}

// movedOnlyWithinStretches tells whether the output is like that of reducers which got the same
// groups in the same order. A part that is one stretch could be in disorder for any reason.
func (c *comparison) movedOnlyWithinStretches() bool {
	return c.sameRecordsInEachPart() && c.stretches.most > 1
}
