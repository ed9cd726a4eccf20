package mapreduce

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/keyfield"
	"github.com/howdah-mr/howdah/internal/partitioner"
	"github.com/howdah-mr/howdah/internal/yarn"
	"github.com/howdah-mr/howdah/io/writable"
)

// The settings by which a configuration can name a combiner, a partitioner or a comparator.
const (
	combinerKey           = "mapreduce.job.combine.class"
	oldCombinerKey        = "mapred.combiner.class"
	partitionerKey        = "mapreduce.job.partitioner.class"
	oldPartitionerKey     = "mapred.partitioner.class"
	sortComparatorKey     = "mapreduce.job.output.key.comparator.class"
	groupingComparatorKey = "mapreduce.job.output.group.comparator.class"
	combinerComparatorKey = "mapreduce.job.combiner.group.comparator.class"
)

const (
	partitionPackage = libraryPackage + "partition."
	writablePackage  = "org.apache.hadoop.io."
)

var partitioners = map[string]partitioner.Class{
	partitionPackage + "HashPartitioner":           partitioner.Hash,
	partitionPackage + "KeyFieldBasedPartitioner":  partitioner.KeyFieldBased,
	partitionPackage + "BinaryPartitioner":         partitioner.Binary,
	partitionPackage + "TotalOrderPartitioner":     partitioner.TotalOrder,
	oldLibraryPackage + "HashPartitioner":          partitioner.Hash,
	oldLibraryPackage + "KeyFieldBasedPartitioner": partitioner.KeyFieldBased,
	oldLibraryPackage + "BinaryPartitioner":        partitioner.Binary,
	oldLibraryPackage + "TotalOrderPartitioner":    partitioner.TotalOrder,
}

// libraryComparator compares keys of one Java class: by their own order, unless a
// flag says otherwise.
type libraryComparator struct {
	keyClass             string
	decreasing, byFields bool
}

var comparators = func() map[string]libraryComparator {
	const text, long = writablePackage + "Text", writablePackage + "LongWritable"
	all := map[string]libraryComparator{
		partitionPackage + "KeyFieldBasedComparator":  {keyClass: text, byFields: true},
		oldLibraryPackage + "KeyFieldBasedComparator": {keyClass: text, byFields: true},
		long + "$DecreasingComparator":                {keyClass: long, decreasing: true},
	}
	for _, name := range strings.Fields(`BooleanWritable ByteWritable BytesWritable DoubleWritable FloatWritable
		IntWritable LongWritable MD5Hash NullWritable ShortWritable Text UTF8`) {
		all[writablePackage+name+"$Comparator"] = libraryComparator{keyClass: writablePackage + name}
	}
	return all
}()

// checkShuffleClassNames refuses an unknown name, even one that the job has no use
// for, unless a side that stays in Java will load that class.
func checkShuffleClassNames(c *conf.Configuration, java yarn.Side) (err error) {
	var keys []string
	if java != yarn.MapSide {
		_, err = configuredPartitioner(c)
		keys = append(keys, combinerComparatorKey)
	}
	if java != yarn.ReduceSide {
		keys = append(keys, groupingComparatorKey)
	}
	if java == "" {
		keys = append(keys, sortComparatorKey)
	}
	for _, key := range keys {
		_, unknown := classOf(c, key, comparators, libraryComparator{})
		err = errors.Join(err, unknown)
	}
	return err
}

// configuredPartitioner returns the known name that either API's setting holds, if any.
func configuredPartitioner(c *conf.Configuration) (string, error) {
	var names [2]string
	for i, key := range []string{partitionerKey, oldPartitionerKey} {
		if _, err := classOf(c, key, partitioners, nil); err != nil {
			return "", err
		}
		names[i], _ = c.GetTrimmed(key, "") // classOf has read it.
	}
	if names[0] != "" && names[1] != "" && path.Ext(names[0]) != path.Ext(names[1]) {
		return "", fmt.Errorf("%s is %q, but %s is %q: set only one", partitionerKey, names[0], oldPartitionerKey, names[1])
	}
	return cmp.Or(names[0], names[1]), nil
}

// choose returns the order of the definition's class, or else of the one that a
// setting names. If neither has chosen, it is the keys' own.
func (class ComparatorClass[K]) choose(c *conf.Configuration, key string) (order keyOrder[K], chosen bool, err error) {
	if class.construct != nil {
		return keyOrder[K]{construct: class.construct}, true, nil
	}
	subject, name := "the comparator", class.javaClass
	if name == "" {
		subject = key
		if name, err = c.GetTrimmed(key, ""); name == "" || err != nil {
			return order, false, err
		}
	}
	comparator, err := counterpart(subject, name, comparators)
	if err != nil {
		return order, true, err
	}
	if keyClass := any(new(K)).(writable.Writable).JavaClass(); keyClass != comparator.keyClass {
		return order, true, fmt.Errorf("%s is %q, which compares %s, but the mapper writes %s", subject, name, comparator.keyClass, keyClass)
	}
	if err := order.check(); err != nil {
		return order, true, err
	}
	switch {
	case comparator.decreasing:
		order.construct = func(*conf.Configuration) (comparison[K], error) { return ownComparison[K]().reversed(), nil }
	case comparator.byFields:
		if order.fields, err = keyfield.Read(c, keyfield.ComparatorOptionsKey); err == nil && order.fields.IsEmpty() {
			order.fields = nil
		}
	}
	return order, true, err
}
