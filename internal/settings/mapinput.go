package settings

import "github.com/howdah-mr/howdah/conf"

// MapInputFileKey names the file that a map is reading, in the old API and with combined splits.
const MapInputFileKey = "mapreduce.map.input.file"

// SetMapInput tells a map's code which piece of which file it is reading.
func SetMapInput(c *conf.Configuration, file string, start, length int64) {
	c.Set(MapInputFileKey, file)
	c.SetLong("mapreduce.map.input.start", start)
	c.SetLong("mapreduce.map.input.length", length)
}
