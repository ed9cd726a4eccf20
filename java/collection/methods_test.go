package collection_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/format"
)

type (
	wideHash      string
	otherHashName string
	equalsOnly    string
	wrongEquals   struct{ unordered }
	vagueEquals   struct{ unordered }
	narrowOrder   string
	otherOrder    string
	bytesString   string
)

func (wideHash) HashCode() int                  { return 0 }
func (otherHashName) Hash() int32               { return 0 }
func (equalsOnly) Equals(equalsOnly) bool       { return true }
func (wrongEquals) Equals(string) bool          { return true }
func (*vagueEquals) Equals(any) bool            { return true }
func (narrowOrder) CompareTo(narrowOrder) int32 { return 0 }
func (otherOrder) Less(otherOrder) bool         { return false }
func (bytesString) ToString() []byte            { return nil }

func printOne[E any](e E) func() { return func() { collection.ToString(slices.Values([]E{e})) } }

func TestAMethodThatDoesNotFitIsRefused(t *testing.T) {
	for _, c := range []struct {
		mistake func()
		message string
	}{
		{func() { collection.NewHashSet[wideHash]() }, "its method HashCode"},
		{func() { collection.NewHashSet[[]wideHash]() }, "its method HashCode"},
		{func() { collection.NewHashSet[otherHashName]() }, "its method Hash,"},
		{func() { collection.NewHashSet[equalsOnly]() }, "needs the method HashCode"},
		{func() { collection.NewHashSet[wrongEquals]() }, "its method Equals"},
		{func() { collection.NewHashSet[vagueEquals]() }, "its method Equals"},
		{func() { collection.NewHashMap[int, wrongEquals]().ContainsValue(wrongEquals{}) }, "its method Equals"},
		{func() { collection.NewHashSet[narrowOrder]() }, "its method CompareTo"},
		{func() { collection.NewTreeSet[narrowOrder]() }, "its method CompareTo"},
		{func() { collection.NewTreeSet[otherOrder]() }, "its method Less"},
		{printOne(bytesString("a")), "its method ToString"},
		{func() { format.String("%s", bytesString("a")) }, "its method ToString"},
		{func() { format.String("%h", wideHash("a")) }, "its method HashCode"},
		{printOne(struct{ n int }{}), "needs the method String() string"},
		{printOne(map[string]int{}), "use a HashMap"},
		{printOne(time.Time{}), "is not Java's"},
	} {
		if err := panicOf(c.mistake); err == nil || !strings.Contains(err.Error(), c.message) {
			t.Errorf("got %v, want %q", err, c.message)
		}
	}
}

func TestBytesAreCopiedAtAnyDepth(t *testing.T) {
	type sides struct{ left []writable.Text }
	var (
		appended, inserted, best collection.HashMap[int, []writable.Text]
		fields                   collection.TreeMap[int, []sides]
		joined                   collection.HashMap[int, []byte]
		objects                  collection.HashSet[[]any]
		want                     []string
	)
	text := writable.Text("a")
	for ; text[0] <= 'z'; text[0]++ {
		want = append(want, string(text))
		appended.Put(0, append(appended.GetOrDefault(0, nil), text))
		inserted.Put(0, slices.Insert(inserted.GetOrDefault(0, nil), 0, text))
		sorted := append(best.GetOrDefault(0, nil), text)
		slices.SortFunc(sorted, collection.ReverseOrder[writable.Text]())
		best.Put(0, sorted[:min(len(sorted), 3)])
		fields.Put(0, append(fields.GetOrDefault(0, nil), sides{[]writable.Text{text}}))
		joined.Merge(0, text, func(old, value []byte) []byte { return append(old, value...) })
		objects.Add([]any{text})
	}
	check := func(got string, want []string, separator string) {
		t.Helper()
		if strings.Trim(got, "{0=[]}") != strings.Join(want, separator) {
			t.Errorf("got %s", got)
		}
	}
	check(appended.String(), want, ", ")
	check(joined.String(), want, "")
	for i, s := range fields.GetOrDefault(0, nil) {
		check(string(s.left[0]), want[i:i+1], "")
		if !objects.Contains([]any{s.left[0]}) {
			t.Errorf("%s is not in %s", s.left[0], &objects)
		}
	}
	slices.Reverse(want)
	check(inserted.String(), want, ", ")
	check(best.String(), want[:3], ", ")
}

func TestAGrowingListCopiesEachTextOnce(t *testing.T) {
	var lists collection.HashMap[int, []writable.Text]
	text := writable.Text("a")
	if n := testing.AllocsPerRun(1000, func() { lists.Put(0, append(lists.GetOrDefault(0, nil), text)) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}

func TestListsAndDefinedTypesAreFoundWithoutAllocating(t *testing.T) {
	type word string
	var (
		words collection.HashSet[word]
		lists collection.HashSet[[]string]
		texts collection.HashMap[int32, writable.Text]
	)
	list, text := []string{"a", "b"}, writable.Text("a")
	if n := testing.AllocsPerRun(10, func() { words.Add("a"); lists.Add(list); texts.Put(1, text) }); n > 1 {
		t.Errorf("%v allocations, where only the Text needs one", n)
	}
}
