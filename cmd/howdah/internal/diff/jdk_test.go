package diff

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/partitioner"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// A SequenceFile does not hold the text that was hashed, so only the places of its keys can tell.
func TestBinaryKeysThatWerePlacedByOldDigits(t *testing.T) {
	placeOn := func(jdk java.JDK) files {
		var records [2][]writable.Writable
		for i := range 100 {
			key := float32(5e9 + i*1_234_567)
			part := partitioner.OfHash(java.HashCode(jdk.FormatFloat(key)), len(records))
			records[part] = append(records[part], new(writable.Float(key)), integer(1))
		}
		return parts(sequenceFile(t, seqfile.Options{}, records[0]...), sequenceFile(t, seqfile.Options{}, records[1]...))
	}
	r := diffOf(t, placeOn(java.JDK8), placeOn(java.JDK21))
	if want := "A places keys by String.hashCode with the digits of JDK 8 to 18 (-D howdah.floats.jdk=17), and B by String.hashCode."; !strings.Contains(r.causes(), want) {
		t.Errorf("want the cause %q:\n%s", want, r)
	}
}

func TestOldDigitsAreNamedUnderAnyTolerance(t *testing.T) {
	r := diffOf(t, lines("a:3.9269399E9"), lines("a:3.92694E9"), "-tolerance", "1e-12")
	if r.counts() != "value=1" || !strings.Contains(r.causes(), "howdah.floats.jdk") {
		t.Errorf("got\n%s", r)
	}
}

// The text is what JDK 17 prints for this float.
func TestTheSettingDecidesTheDigitsOfABinaryFile(t *testing.T) {
	binary := parts(sequenceFile(t, seqfile.Options{}, integer(1), new(writable.Float(5.049754e9))))
	args := []string{"-accept", "format", lines("1:5.0497541E9").write(t), binary.write(t)}
	for release, want := range map[string]bool{"17": true, "1.8": true, "21": false, "x": false} {
		c := conf.New()
		c.Set("howdah.floats.jdk", release)
		var report strings.Builder
		if same, err := Run(t.Context(), c, args, &report); same != want || (err != nil) != (release == "x") {
			t.Errorf("%s: got %v, %v:\n%s", release, same, err, &report)
		}
	}
}
