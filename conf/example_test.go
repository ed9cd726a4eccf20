package conf_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/howdah-mr/howdah/conf"
)

func Example() {
	c := conf.New() // or conf.Load(), to start from the cluster's site files
	rest, err := c.ParseGenericOptions([]string{"-conf", "testdata/job.xml", "-D", "year=1950", "in", "out"})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := c.Get("archive.dir", "/archive")
	if err != nil {
		log.Fatal(err)
	}
	reduces, err := c.GetInt("mapreduce.job.reduces", 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dir, reduces, rest)
	// Output: /weather/1950 3 [in out]
}

func ExampleConfiguration_All() {
	c := conf.New()
	c.Set("output", "${base}/out")
	c.SetInt("mapred.reduce.tasks", 5) // a deprecated name
	for name, value := range c.All() {
		fmt.Println(name, "=", value)
	}
	// Output:
	// mapred.reduce.tasks = 5
	// mapreduce.job.reduces = 5
	// output = ${base}/out
}

func ExampleConfiguration_GetTimeDuration() {
	c := conf.New()
	c.Set("heartbeat", "3")
	c.Set("timeout", "10m")
	fmt.Println(c.GetTimeDuration("heartbeat", time.Minute, time.Second))
	fmt.Println(c.GetTimeDuration("timeout", time.Minute, time.Second))
	// Output:
	// 3s <nil>
	// 10m0s <nil>
}

func ExampleValueError() {
	c := conf.New()
	if _, err := c.ParseGenericOptions([]string{"-Dmapreduce.job.reduces=many"}); err != nil {
		log.Fatal(err)
	}
	_, err := c.GetInt("mapreduce.job.reduces", 1)
	if bad, ok := errors.AsType[*conf.ValueError](err); ok {
		fmt.Println(bad)
	}
	// Output: bad value "many" for mapreduce.job.reduces (from the command line): invalid syntax: want a whole number of at most 32 bits
}
