package avro_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/avrotest"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
)

// laterReleases are those besides Hadoop's own whose hashes are checked.
var laterReleases = []string{"1.12.0", "1.12.1", "1.12.2"}

func keyQuestions(r *rand.Rand, count int) (questions []question) {
	g := avrotest.Generator{Rand: r, ForKeys: true}
	for range count {
		s := g.Schema()
		questions = append(questions, question{
			Op: "keys", Schema: s.String(), Values: asBytes(g.Values(s, 6)), Releases: append([]string{"1.11.4"}, laterReleases...),
		})
	}
	return questions
}

func TestKeys(t *testing.T) {
	questions := keyQuestions(fixedRand(), 30)
	checkKeys(t, questions, hadoop.Recorded[answer](t, probeWithReleases(t), "keys", questions))
}

func checkKeys(t *testing.T, questions []question, answers []answer) {
	for i, q := range questions {
		s, java := parse(t, q.Schema), answers[i]
		must(t, order.Check(s))
		var compared, sorted []byte
		for j, a := range q.Values {
			for _, b := range q.Values {
				compared = append(compared, "<=>"[1+cmp.Compare(order.Compare(s, []byte(a), []byte(b)), 0)])
				sorted = append(sorted, "<=>"[1+bytes.Compare(
					order.AppendSortable(nil, s, []byte(a), math.MaxInt), order.AppendSortable(nil, s, []byte(b), math.MaxInt))])
			}
			var d datum.Decoder
			d.Reset([]byte(a))
			// Of bare bytes, Java prints only the size of their buffer.
			if java.Error == "" && !strings.Contains(java.Text[j], "ByteBuffer") {
				wantSame(t, "toString of "+q.Schema, java.Text[j], string(text.AppendString(nil, s, &d, 0)))
			}
		}
		wantSame(t, "the order of "+q.Schema, java.Order+java.Error, string(compared))
		wantSame(t, "the sortable forms of "+q.Schema, java.Order, string(sorted))

		for _, release := range q.Releases {
			ours := map[string][]int32{}
			for _, object := range []string{"utf8", "string", "time"} {
				c := conf.New()
				avrojob.SetHashRelease(c, release)
				c.SetBoolean(wrapper.JavaTimeKey, object == "time")
				hasher, err := wrapper.ConfiguredHasher(c)
				must(t, err)
				hasher.BareUtf8 = object != "string"
				for _, key := range q.Values {
					ours[object] = append(ours[object], hasher.Hash(s, []byte(key)))
				}
			}
			wantSame(t, "the hashes in "+release+" of "+q.Schema, java.Hashes[release], ours)
		}
	}
}
