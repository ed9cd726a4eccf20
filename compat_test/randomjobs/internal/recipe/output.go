package recipe

import "github.com/howdah-mr/howdah/io/compress"

func (d *drawer) drawOutput() {
	options := []string{"Text", "Text", "Text", "Text", "Text", "Text", "Text", "Text", "SequenceFile", "SequenceFile", "SequenceFile"}
	if d.ownOrder && d.Group == "" && d.Reducer != "digest" {
		options = append(options, "MapFile", "MapFile", "MapFile", "MapFile")
	}
	switch {
	case d.mishap == unsortedMapFile:
		options = []string{"MapFile"}
	case d.mishap == noMishap && !d.SideOutput && d.percent(2):
		options = []string{"Null"}
	}
	format := d.pick("output format", options...)

	class := d.byAPI(newLibrary+"output.", oldPackage) + format + "OutputFormat"
	if format == "Null" && d.OldAPI {
		class = oldPackage + "lib.NullOutputFormat"
	}
	if d.common && d.OldAPI && format == "Text" && d.Reducer != "digest" && d.option("output format", "MultipleText", 30) {
		d.ChoosesFiles = true
	} else if format != "Null" && d.option("output format", "Lazy", 12) {
		d.set("mapreduce.output.lazyoutputformat.outputformat", class)
		class = d.byAPI(newLibrary+"output.", oldPackage+"lib.") + "LazyOutputFormat"
	}
	d.set(d.byAPI("mapreduce.job.outputformat.class", "mapred.output.format.class"), class)

	if format == "Text" && d.percent(20) {
		d.set("mapreduce.output.textoutputformat.separator", oneOf(d, ",", " ", "::", "→", ""))
	}
	if format == "MapFile" {
		d.set("io.map.index.interval", oneOf(d, 1, 3, 128))
	}
	if d.percent(8) {
		d.set("mapreduce.output.basename", "result")
	}
	if d.percent(5) {
		d.set("mapreduce.fileoutputcommitter.marksuccessfuljobs", false)
	}
	if d.percent(30) {
		d.drawOutputCodec(format)
	}
}

func (d *drawer) drawOutputCodec(format string) {
	codec := d.drawCodec("output codec")
	d.set("mapreduce.output.fileoutputformat.compress", true)
	d.set("mapreduce.output.fileoutputformat.compress.codec", codec.JavaClass())
	if format != "SequenceFile" && format != "MapFile" {
		return
	}
	d.set("mapreduce.output.fileoutputformat.compress.type", d.drawCompressionType("output compression", codec))
	if !d.large {
		d.set("io.seqfile.compress.blocksize", oneOf(d, 500, 5000, 1000000))
	}
}

// drawCodec seldom chooses bzip2, which is slow to start.
func (d *drawer) drawCodec(topic string) compress.Codec {
	codec := oneOf(d, compress.Default, compress.Deflate, compress.Gzip, compress.Gzip, compress.Snappy, compress.Snappy,
		compress.LZ4, compress.LZ4, compress.Zstd, compress.Zstd, compress.BZip2)
	d.note(topic, codec.String())
	return codec
}

// drawCompressionType does not start a codec anew for each record where that would take long.
func (d *drawer) drawCompressionType(topic string, codec compress.Codec) string {
	if d.large || codec == compress.BZip2 {
		return d.pick(topic, "BLOCK")
	}
	return d.pick(topic, "NONE", "RECORD", "RECORD", "BLOCK", "BLOCK")
}
