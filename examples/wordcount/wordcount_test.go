package wordcount

import (
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

func TestTokenizeCutsOnlyWhereJavaDoes(t *testing.T) {
	mrtest.Map(t, mapreduce.MapperFunc(tokenize), mrtest.Lines(" to\tbe", "", "New\u00a0York")).Want("to\t1", "be\t1", "New\u00a0York\t1")
}

func TestJob(t *testing.T) {
	in := mrtest.Lines("to be or", "not to be", "to")
	mrtest.Run(t, Job, in).Want("be\t2", "not\t1", "or\t1", "to\t3")
	mrtest.CheckJob(t, Job, in)
}
