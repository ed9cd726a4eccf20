package province

import (
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

func TestSum(t *testing.T) {
	phone := writable.Text("13512345678")
	mrtest.Reduce(t, mapreduce.ReducerFunc(sum), mrtest.Group(phone, Flow{1, 20}, Flow{3, 40})).WantRecords(mrtest.KV(phone, Flow{4, 60}))
}

func TestByProvince(t *testing.T) {
	for phone, want := range map[string]int{"13512345678": 0, "170": 3, "17": 4, "15912345678": 4} {
		if got := mrtest.Partition(t, mapreduce.PartitionerFunc(byProvince), writable.Text(phone), Flow{}, 5); got != want {
			t.Errorf("%s goes to partition %d, want %d", phone, got, want)
		}
	}
}

func TestJob(t *testing.T) {
	in := mrtest.Files("sample.txt")
	mrtest.CheckJob(t, Job, in)
	mrtest.Run(t, Job, in, mrtest.Reducers(3)).WantError("Illegal partition")
}
