package offheap

import (
	"testing"
	"time"
)

func newTestPager(t *testing.T, size int) Pager {
	t.Helper()
	buf, err := Alloc(size)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = Free(buf) })
	return NewPager(buf[1000:])
}

func TestPrepareKeepsWhatWasWritten(t *testing.T) {
	p := newTestPager(t, 4*step)
	for n := 1; n <= len(p.buf); n += 100_000 {
		p.buf[n-1] = 1
		end := p.StepEnd(n)
		if p.Prepare(end); end < n || end >= n+step || p.buf[n-1] != 1 || p.StepEnd(end) != end {
			t.Fatalf("the step of byte %d ends at %d, and the byte is %d", n, end, p.buf[n-1])
		}
	}
}

func TestASlowHugePageIsFollowedBySmallOnes(t *testing.T) {
	for _, took := range []time.Duration{slowHugePage / 2, 2 * slowHugePage} {
		p, huge, all := newTestPager(t, 3*(1+smallSteps)*step), 0, 0
		p.populate = func([]byte) time.Duration {
			if all++; p.ready >= p.smallEnd {
				huge++
			}
			return took
		}
		p.Prepare(len(p.buf))
		want := all
		if took > slowHugePage {
			want = 3
		}
		if huge != want || all != 3*(1+smallSteps)-1 {
			t.Errorf("at %v each, %d of %d steps were huge pages, want %d", took, huge, all, want)
		}
	}
}
