package pipeline_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/pipeline"
)

func TestWhatWouldDifferStopsAndIsNotCaught(t *testing.T) {
	list := collection.NewList("a", "b")
	const emoji = "a\U0001F600"
	for name, run := range map[string]func(){
		"a changed source":     func() { pipeline.ForEach(collection.Stream(list), func(s string) { list.Remove(s) }) },
		"an old JDK's sum":     func() { pipeline.SumDoubles(slices.Values([]float64{1, 0x1.8p-54}), 8) },
		"an array as a key":    func() { collection.Shared(collection.NewHashSet[any]()).Add([]byte{1}) },
		"a null enum":          func() { collection.Shared(collection.NewTreeMap[*lang.Enum, bool]()).Get(nil) },
		"two empty arrays":     func() { collection.NewList[any]([]byte{}).Contains([]byte{}) },
		"a cut between halves": func() { lang.Searchable(emoji, java.MustCompile("x*")) },
		"a find between them":  func() { lang.Searching(java.NewMatcher(java.MustCompile("(?<=.{3})"), emoji)) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
					t.Errorf("it ends with %v", err)
				}
			}()
			t.Log(lang.Try(func() error { run(); return nil }))
		})
	}
}
