package elementary

import (
	"math"
	"sync"
)

const (
	// The logarithm has an entry for each multiple of 1/logSteps from 0.75 to 1.5.
	logSteps                  = 256
	firstLogStep, lastLogStep = logSteps * 3 / 4, logSteps * 3 / 2
	// The exponential has an entry for each power of 2^(1/expSteps) below 2.
	expStepBits = 7
	expSteps    = 1 << expStepBits

	// ln2High has 42 bits, so its product with an exponent is exact.
	ln2High = 0x1.62e42fefa38p-1
	ln2Low  = math.Ln2 - ln2High
)

type logEntry struct {
	// inverse is close to 1 over the entry's number. It has so few bits that m × inverse - 1 is
	// exact for each m that the entry serves.
	inverse float64
	log     wide // of 1/inverse
}

var (
	tablesOnce sync.Once
	logTable   [lastLogStep - firstLogStep + 1]logEntry
	expTable   [expSteps]wide
)

func fillTables() {
	for i := range logTable {
		step, grid := float64(firstLogStep+i), 256.0
		if step < logSteps {
			grid = 128 // A number below 1 has one more bit after the point.
		}
		inverse := math.Round(grid*logSteps/step) / grid
		logTable[i] = logEntry{inverse, logOfInverse(inverse)}
	}
	for i := range expTable {
		expTable[i] = expBySeries(sum(ln2High, ln2Low).times(wide{high: float64(i) / expSteps}))
	}
}

// seriesTerms is enough for 100 bits in both series.
const seriesTerms = 28

// logOfInverse sums 2(z + z³/3 + z⁵/5 + …), where z is (1-x)/(1+x), for an x of few bits near 1.
func logOfInverse(x float64) (total wide) {
	z := wide{high: 1 - x}.over(1 + x)
	power, square := z.plus(z), z.times(z)
	for n := range seriesTerms {
		total = total.plus(power.over(float64(2*n + 1)))
		power = power.times(square)
	}
	return total
}

// expBySeries sums 1 + x + x²/2 + …, for an x from 0 to 1.
func expBySeries(x wide) (total wide) {
	term := wide{high: 1}
	for n := range seriesTerms {
		total = total.plus(term)
		term = term.times(x).over(float64(n + 1))
	}
	return total
}
