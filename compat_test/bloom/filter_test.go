package bloom

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
)

var probe = hadoop.Probe{Class: "BloomProbe", Extras: []string{"bloom"}}

func fixedRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func drawBytes(random *rand.Rand, length int) hadoop.Bytes {
	data := make([]byte, length)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return hadoop.Bytes(data)
}

type key struct {
	Bytes  hadoop.Bytes `json:"bytes"`
	Weight float64      `json:"weight"`
}

func (k key) key() bloom.Key { return bloom.Key{Bytes: []byte(k.Bytes), Weight: k.Weight} }

type hashQuestion struct {
	Data  hadoop.Bytes `json:"data"`
	Seed  int32        `json:"seed"`
	Other key          `json:"other"`
}

// drawHashes has each length up to 40, and so each number of bytes after the last whole word or block.
func drawHashes(random *rand.Rand, count int) (questions []hashQuestion) {
	for i := range count {
		q := hashQuestion{Data: drawBytes(random, i%41), Seed: int32(random.Uint32())}
		kept := random.IntN(len(q.Data) + 1)
		q.Other = key{q.Data[:kept] + drawBytes(random, len(q.Data)-kept+i%5/4), float64(q.Seed)/4 + random.Float64()*4 - 2}
		questions = append(questions, q)
	}
	return questions
}

func compareHashes(t *testing.T, questions []hashQuestion, answers [][]int32) {
	for i, q := range questions {
		k := key{q.Data, float64(q.Seed) / 4}.key()
		got := []int32{
			bloom.JenkinsHash.Hash(k.Bytes, q.Seed), bloom.MurmurHash.Hash(k.Bytes, q.Seed),
			k.HashCode(), int32(cmp.Compare(k.CompareTo(q.Other.key()), 0)),
		}
		if !slices.Equal(got, answers[i]) {
			t.Errorf("%+v: got %v, want %v", q, got, answers[i])
		}
	}
}

// The published MurmurHash2 fails this test, as it takes the last bytes in another order.
func TestHashesTakeTheLastBytesAsHadoopDoes(t *testing.T) {
	questions := drawHashes(fixedRand(), 41)
	compareHashes(t, questions, hadoop.Recorded[[]int32](t, probe, "hashes", questions))
}

type step struct {
	Op  string `json:"op"`
	On  int    `json:"on,omitempty"`
	Key key    `json:"key"`
}

// script is steps on two filters. A shape is the arguments of the constructor.
type script struct {
	Kind   string    `json:"kind"`
	Shapes [2][4]int `json:"shapes"`
	Steps  []step    `json:"steps"`
}

var (
	kinds      = []string{"plain", "counting", "dynamic", "retouched"}
	operations = map[string][]string{
		"plain":     {"add", "add", "add", "test", "test", "and", "or", "xor", "not"},
		"counting":  {"add", "add", "add", "add", "add", "test", "count", "delete", "delete", "and", "or"},
		"dynamic":   {"add", "add", "add", "test", "test", "and", "or", "xor", "not"},
		"retouched": {"add", "add", "add", "false", "false", "test", "1", "2", "3", "or"},
	}
)

type filter interface {
	writable.Writable
	fmt.Stringer
	Add(bloom.Key) error
	MembershipTest(bloom.Key) (bool, error)
}

func (s script) newFilters() (filters [2]filter, err error) {
	for i, shape := range s.Shapes {
		size, hashes, hashType := shape[0], shape[1], bloom.HashType(shape[2])
		switch s.Kind {
		case "plain":
			filters[i], err = bloom.New(size, hashes, hashType)
		case "counting":
			filters[i], err = bloom.NewCounting(size, hashes, hashType)
		case "dynamic":
			filters[i], err = bloom.NewDynamic(size, hashes, hashType, shape[3])
		default:
			filters[i], err = bloom.NewRetouched(size, hashes, hashType)
		}
		if err != nil {
			break
		}
	}
	return filters, err
}

func bytesOf(w writable.Writable) []byte {
	var out writable.DataOutput
	w.Write(&out)
	return out.Bytes()
}

func (s script) run() (results []string) {
	filters, err := s.newFilters()
	if err != nil {
		return []string{"error"}
	}
	for _, step := range s.Steps {
		result, err := takeStep(step.Op, filters[step.On], filters[1-step.On], step.Key.key())
		if err != nil {
			result = "error"
		}
		results = append(results, fmt.Sprint(result))
	}
	return append(results, filters[0].String(), hex.EncodeToString(bytesOf(filters[0])))
}

func takeStep(op string, f, other filter, k bloom.Key) (any, error) {
	switch op {
	case "add":
		return "", f.Add(k)
	case "test":
		return f.MembershipTest(k)
	case "count":
		return f.(*bloom.CountingFilter).ApproximateCount(k)
	case "delete":
		return "", f.(*bloom.CountingFilter).Delete(k)
	case "false":
		return "", f.(*bloom.RetouchedFilter).AddFalsePositive(k)
	case "1", "2", "3":
		scheme, _ := strconv.Atoi(op)
		return "", f.(*bloom.RetouchedFilter).SelectiveClearing(k, bloom.RemoveScheme(scheme))
	case "not":
		f.(interface{ Not() }).Not()
		return "", nil
	case "read":
		var in writable.DataInput
		in.Reset(k.Bytes)
		f.ReadFields(&in)
		return "", in.Err()
	}
	return "", combine(op, f, other)
}

func combine(op string, f, other filter) error {
	switch f := f.(type) {
	case *bloom.Filter:
		return map[string]func(*bloom.Filter) error{"and": f.And, "or": f.Or, "xor": f.Xor}[op](other.(*bloom.Filter))
	case *bloom.CountingFilter:
		return map[string]func(*bloom.CountingFilter) error{"and": f.And, "or": f.Or}[op](other.(*bloom.CountingFilter))
	case *bloom.DynamicFilter:
		return map[string]func(*bloom.DynamicFilter) error{"and": f.And, "or": f.Or, "xor": f.Xor}[op](other.(*bloom.DynamicFilter))
	case *bloom.RetouchedFilter:
		return f.Or(&other.(*bloom.RetouchedFilter).Filter)
	}
	return errors.ErrUnsupported
}

// drawScript has both sides read, halfway, the bytes that Howdah has written of the other filter. The
// last answer shows that those are also the bytes that Hadoop writes.
func drawScript(random *rand.Rand, kind string, steps int) script {
	shape := [4]int{random.IntN(40), 1 + random.IntN(5), random.IntN(2), random.IntN(steps / 2)}
	s := script{Kind: kind, Shapes: [2][4]int{shape, shape}}
	if random.IntN(8) == 0 {
		s.Shapes[1][random.IntN(4)]++
	}
	keys := make([]hadoop.Bytes, 1+random.IntN(8))
	for i := range keys {
		keys[i] = drawBytes(random, random.IntN(15))
	}
	filters, err := s.newFilters()
	for i := 0; i < steps && err == nil; i++ {
		next := step{
			Op: operations[kind][random.IntN(len(operations[kind]))], On: random.IntN(3) / 2,
			Key: key{keys[random.IntN(len(keys))], float64(random.IntN(6)) / 2},
		}
		if i == steps/2 {
			next = step{Op: "read", On: 1, Key: key{Bytes: hadoop.Bytes(bytesOf(filters[0]))}}
		}
		_, _ = takeStep(next.Op, filters[next.On], filters[1-next.On], next.Key.key()) // Failures are part of a script.
		s.Steps = append(s.Steps, next)
	}
	return s
}

func drawScripts(random *rand.Rand, count, steps int) (scripts []script) {
	for i := range count {
		scripts = append(scripts, drawScript(random, kinds[i%len(kinds)], steps))
	}
	return scripts
}

func compareScripts(t *testing.T, scripts []script, answers [][]string) {
	for i, s := range scripts {
		if diff := gocmp.Diff(answers[i], s.run()); diff != "" {
			t.Fatalf("%#v: -Hadoop +Howdah:\n%s", s, diff)
		}
	}
}

func TestFilters(t *testing.T) {
	const unversioned = "\x00\x00\x00\x02\x00\x00\x00\x0b\xa5\xff" // It also has bits beyond its vector.
	scripts := append(drawScripts(fixedRand(), 12, 24), script{
		Kind: "plain", Shapes: [2][4]int{{1, 1, 1}, {1, 1, 1}},
		Steps: []step{{Op: "read", Key: key{Bytes: unversioned}}, {Op: "add", Key: key{Bytes: "key"}}},
	})
	compareScripts(t, scripts, hadoop.Recorded[[]string](t, probe, "filters", scripts))
}
