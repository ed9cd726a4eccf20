package recipe

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/io/compress"
)

// The input formats, by the start of their Java names.
const (
	textLines     = "Text"
	keyValueLines = "KeyValueText"
	combinedLines = "CombineText"
	nLines        = "NLine"
	fixedLength   = "FixedLength"
	sequenceFiles = "SequenceFile"
	asText        = "SequenceFileAsText"
	asBinary      = "SequenceFileAsBinary"
)

const inputSettings = "mapreduce.input.fileinputformat."

// drawInputFormat also sets the shape of the mapper to that of the format.
func (d *drawer) drawInputFormat() {
	options := []string{textLines, textLines, textLines, textLines, textLines, keyValueLines, keyValueLines,
		combinedLines, nLines, fixedLength, sequenceFiles, sequenceFiles, sequenceFiles, asText}
	switch d.mishap {
	case noMishap:
		options = append(options, asBinary)
	case partialRecord:
		options = []string{fixedLength}
	case truncatedInput, subdirectory:
		options = []string{textLines, keyValueLines}
	}
	d.format = d.pick("input format", options...)

	inOld := oldPackage
	if d.format == combinedLines || d.format == nLines {
		inOld += "lib."
	}
	class := d.byAPI(newLibrary+"input.", inOld) + d.format + "InputFormat"
	d.set(d.byAPI("mapreduce.job.inputformat.class", "mapred.input.format.class"), class)

	switch d.format {
	case keyValueLines, asText:
		d.Mapper = TextText
	case asBinary:
		d.Mapper = bytesBytes
	case fixedLength:
		d.Mapper = LongBytes
	case sequenceFiles:
		d.Mapper = oneOf(d, LongText, TextText, LongBytes)
	default:
		d.Mapper = LongText
	}
}

// drawInput draws the files, and how they are named and split.
func (d *drawer) drawInput() {
	records := oneOf(d, 3, 20, 20, 100, 100, 300)
	if d.large {
		records = oneOf(d, 3000, 8000)
	}
	d.note("input records", fmt.Sprint("up to ", records))

	files := oneOf(d, 1, 1, 1, 2, 2, 3, 4)
	drawFile := d.fileSource(records)
	for i := range files {
		count := records/files/2 + d.IntN(records/files/2+2)
		if d.option("input", "a file with no records", 6) {
			count = 0
		}
		data, extension := drawFile(count)
		d.Files[fmt.Sprintf("in/%s%d%s", oneOf(d, "part-", "a b", "é", "Z"), i, extension)] = data
	}
	if d.mishap == truncatedInput {
		whole := compress.Gzip.Compress(nil, []byte(strings.Repeat("a line that will be cut off\n", 50)))
		d.Files["in/cut.gz"] = whole[:len(whole)/2]
	}
	d.drawSplits()
	d.drawPaths()
}

// fileSource sets the options of the input format. It returns a function that draws a file of so many records.
func (d *drawer) fileSource(records int) func(count int) (data []byte, extension string) {
	switch d.format {
	case sequenceFiles, asText, asBinary:
		return d.sequenceFileSource()
	case fixedLength:
		return d.fixedLengthSource()
	case nLines:
		d.set("mapreduce.input.lineinputformat.linespermap", 1+records/oneOf(d, 1, 2, 5))
	case keyValueLines:
		if d.percent(30) {
			d.set("mapreduce.input.keyvaluelinerecordreader.key.value.separator", oneOf(d, "a", " ", "é"))
		}
	}
	return d.textSource()
}

func (d *drawer) drawSplits() {
	// Where Hadoop drops long lines, its records depend on the ends of the splits.
	if d.Has("input", "a limit on lines") || !d.option("input", "small splits", 65) {
		return
	}
	total := 0
	for _, data := range d.Files {
		total += len(data)
	}
	size := total/oneOf(d, 2, 3, 4, 7) + 1 + d.IntN(3)
	if d.format == combinedLines || !d.OldAPI && d.percent(70) {
		d.set(inputSettings+"split.maxsize", size)
	} else {
		d.set("fs.local.block.size", size)
	}
	if d.percent(10) {
		d.set(inputSettings+"split.minsize", size+d.IntN(size))
	}
}

func (d *drawer) drawPaths() {
	visible := slices.Sorted(maps.Keys(d.Files))
	if d.option("input", "hidden files", 20) {
		d.Files["in/_SUCCESS"], d.Files["in/.hidden"], d.Files["in/_logs/history"] = nil, []byte("hidden\n"), []byte("hidden\n")
	}
	options := []string{"a pattern", "a list of files"}
	// Hadoop takes the files of a directory in the system's order, and that decides between splits of one size.
	if len(visible) == 1 || !d.showsMapNumbers() {
		options = append(options, "a directory", "a directory")
	}
	if d.mishap == subdirectory || !d.showsMapNumbers() && d.drawSubdirectories() {
		options = []string{"a directory"}
		d.Files["in/nested/"+path.Base(visible[0])] = d.Files[visible[0]]
	}
	switch d.pick("input paths", options...) {
	case "a directory":
		d.Inputs = []string{"in"}
	case "a pattern":
		d.Inputs = []string{oneOf(d, "in/*", "i?/*[0-9z]*", "{in,none}/*")}
	default:
		d.Shuffle(len(visible), func(i, j int) { visible[i], visible[j] = visible[j], visible[i] })
		d.Inputs = visible
		if d.option("input paths", "a file twice", 15) {
			d.Inputs = append(d.Inputs, visible[0])
		}
	}
	if d.mishap == missingInput {
		d.Inputs = append(d.Inputs, oneOf(d, "missing", "in/missing*"))
	}
}

// drawSubdirectories may tell the job what to do with a subdirectory, and reports whether it has.
func (d *drawer) drawSubdirectories() bool {
	if d.option("input paths", "a subdirectory to read", 6) {
		d.set(inputSettings+"input.dir.recursive", true)
		return true
	}
	// Hadoop's formats of SequenceFiles take a subdirectory for a MapFile, and NLineInputFormat fails at it.
	if !strings.HasPrefix(d.format, sequenceFiles) && d.format != nLines && d.option("input paths", "a subdirectory to skip", 4) {
		d.set(inputSettings+"input.dir.nonrecursive.ignore.subdirs", true)
		return true
	}
	return false
}

// showsMapNumbers tells whether the job's outcome depends on the order of its splits.
func (d *drawer) showsMapNumbers() bool {
	return d.reducers == 0 || d.ShowsTask || d.SideOutput || d.format == combinedLines || d.mishap != noMishap
}
