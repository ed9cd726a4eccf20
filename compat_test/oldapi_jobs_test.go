package compat

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/maxtemp"
	"github.com/howdah-mr/howdah/examples/province"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// oldJobs are the twins of OldTwins.java.
var oldJobs = []*mapreduce.Definition{
	mapred.Define("old-maxtemp", func(job *mapred.JobConf[maxtemp.Reading, writable.Null]) error {
		job.SetMapperClass(mapred.MapperFunc(oldParseReading))
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(r maxtemp.Reading, _ writable.Null, n int) int {
			return cmp.Or(map[int32]int{1950: 2, 1951: 3}[r.Year], 1) % n
		}))
		job.SetOutputValueGroupingComparator(mapreduce.ComparatorFunc(func(a, b maxtemp.Reading) int { return cmp.Compare(a.Year, b.Year) }))
		job.SetReducerClass(mapred.ReducerFunc(oldHottest))
		return nil
	}),
	mapred.Define("old-province", func(job *mapred.JobConf[text, province.Flow]) error {
		job.SetMapperClass(mapred.MapperFunc(oldParseFlow))
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(phone text, _ province.Flow, _ int) int {
			return (slices.Index([]string{"135", "181", "177", "170"}, string(phone[:3])) + 5) % 5
		}))
		job.SetReducerClass(mapred.ReducerFunc(oldSumFlows))
		return nil
	}),
	mapred.Define("old-traits", defineOldTraits),
}

type (
	readingCollector = mapred.OutputCollector[maxtemp.Reading, writable.Null]
	flowCollector    = mapred.OutputCollector[text, province.Flow]
	textCollector    = mapred.OutputCollector[text, text]
)

var readingPattern = regexp.MustCompile(`^(\d{4})-\S+ \S+\s(-?\d+)C$`)

func oldParseReading(_ writable.Long, line text, output readingCollector, _ mapred.Reporter) error {
	match := readingPattern.FindStringSubmatch(string(line))
	if match == nil {
		return fmt.Errorf("not a reading: %s", line)
	}
	year, _ := strconv.Atoi(match[1])
	celsius, _ := strconv.Atoi(match[2])
	return output.Collect(maxtemp.Reading{Year: int32(year), Celsius: int32(celsius)}, writable.Null{})
}

func oldHottest(first maxtemp.Reading, values mapreduce.Values[writable.Null], output readingCollector, reporter mapred.Reporter) error {
	for range values.All() {
		reporter.IncrCounter("maxtemp", "readings", 1)
	}
	return output.Collect(first, writable.Null{})
}

func oldParseFlow(_ writable.Long, line text, output flowCollector, _ mapred.Reporter) error {
	var phone string
	var flow province.Flow
	if _, err := fmt.Sscanf(string(line), "%s\t%d\t%d", &phone, &flow.Up, &flow.Down); err != nil {
		return fmt.Errorf("not a flow: %s", line)
	}
	return output.Collect(text(phone), flow)
}

func oldSumFlows(phone text, flows mapreduce.Values[province.Flow], output flowCollector, _ mapred.Reporter) error {
	var total province.Flow
	for flow := range flows.All() {
		total = province.Flow{Up: total.Up + flow.Up, Down: total.Down + flow.Down}
	}
	return output.Collect(phone, total)
}

func defineOldTraits(job *mapred.JobConf[text, text]) error {
	c := job.Configuration()
	if _, named := c.GetRaw("mapred.input.format.class"); !named {
		job.SetInputFormat(input.KeyValueText{})
	}
	if maps, err := c.GetInt("maps", -1); err == nil && maps >= 0 {
		job.SetNumMapTasks(maps)
	}
	initial := mapreduce.RawComparatorFunc[text](compareRawInitials)
	near := mapreduce.ComparatorFunc(func(a, b text) int { return (int(a[0]) - int(b[0])) / 2 })
	join, first := mapred.ReducerOf(func() oldJoiner { return oldJoiner{} }), mapred.ReducerFunc(oldFirst)
	fields, _ := c.GetRaw("fields")
	traits, err := c.GetTrimmedStrings("traits", nil)
	for _, trait := range traits {
		switch trait {
		case "map-describe":
			job.SetMapperClass(mapred.MapperOf(func() *oldDescriber { return new(oldDescriber) }))
		case "map-side-file":
			job.SetMapperClass(mapred.MapperFunc(func(key, value text, _ textCollector, reporter mapred.Reporter) error {
				dir, _ := reporter.Configuration().GetRaw("mapred.work.output.dir")
				return writeSideFile(reporter, dir+"/"+string(key), value)
			}))
		case "sort-fold":
			job.SetOutputKeyComparatorClass(mapreduce.ComparatorFunc(compareFolded))
		case "sort-never-equal":
			job.SetOutputKeyComparatorClass(mapreduce.ComparatorFunc(neverEqual))
		case "sort-fields":
			job.SetKeyFieldComparatorOptions(fields)
		case "partition-fields":
			job.SetKeyFieldPartitionerOptions(fields)
		case "group-initial":
			job.SetOutputValueGroupingComparator(initial)
		case "group-near":
			job.SetOutputValueGroupingComparator(near)
		case "combine-group-initial":
			job.SetCombinerKeyGroupingComparator(initial)
		case "combine-group-near":
			job.SetCombinerKeyGroupingComparator(near)
		case "combine-join":
			job.SetCombinerClass(join)
		case "combine-first":
			job.SetCombinerClass(first)
		case "reduce-join":
			job.SetReducerClass(join)
		case "reduce-first":
			job.SetReducerClass(first)
		default:
			return fmt.Errorf("no trait %q", trait)
		}
	}
	return err
}

type oldDescriber struct {
	split string
	kept  *textCollector
}

func (m *oldDescriber) Configure(c *conf.Configuration) error {
	file, _ := c.GetRaw("map.input.file")
	start, _ := c.GetRaw("map.input.start")
	length, _ := c.GetRaw("map.input.length")
	m.split = path.Base(file) + ":" + start + "+" + length
	return nil
}

func (m *oldDescriber) Map(key, value text, output textCollector, reporter mapred.Reporter) error {
	m.kept = &output
	reporter.IncrCounter("describe", "records", 1)
	return output.Collect(key, value)
}

func (m *oldDescriber) Close() error {
	if m.kept == nil {
		return nil
	}
	return m.kept.Collect(text("close"), text(m.split))
}

type oldJoiner struct{}

func (oldJoiner) Reduce(key text, values textValues, output textCollector, _ mapred.Reporter) error {
	var all []string
	for value := range values.All() {
		all = append(all, string(value))
	}
	slices.Sort(all)
	return output.Collect(key, text("("+strings.Join(all, " ")+")"))
}

func oldFirst(key text, values textValues, output textCollector, _ mapred.Reporter) error {
	value, _ := values.Next()
	return output.Collect(key, value)
}
