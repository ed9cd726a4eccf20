package shuffle

// loserTree finds the least of several numbered players, again and again, with few calls
// of a costly comparison. After the winner has changed its value, only the matches on its
// way to the root are played again.
//
// Runs that are nearly in order take turns in long streaks. During a streak the tree
// plays just one match, against the runner-up.
type loserTree struct {
	beats func(a, b int) bool
	// losers[0] is the winner. Node i has the children 2i and 2i+1, and player p enters
	// as leaf len(losers)+p.
	losers   []int
	streak   int // of wins in a row
	runnerUp int // known once the streak has reached minStreak
}

// minStreak is long enough to be rare among runs that are mixed at random.
const minStreak = 3

// newLoserTree takes two or more players.
func newLoserTree(players int, beats func(a, b int) bool) *loserTree {
	t := &loserTree{beats: beats, losers: make([]int, players)}
	t.losers[0] = t.play(1)
	return t
}

func (t *loserTree) winner() int { return t.losers[0] }

// play fills the tree below a node, and returns the winner there.
func (t *loserTree) play(node int) int {
	if node >= len(t.losers) {
		return node - len(t.losers)
	}
	winner, loser := t.play(2*node), t.play(2*node+1)
	if t.beats(loser, winner) {
		winner, loser = loser, winner
	}
	t.losers[node] = loser
	return winner
}

// replay finds the winner after the last one's value has changed.
func (t *loserTree) replay() {
	last := t.winner()
	if t.streak == minStreak && t.beats(last, t.runnerUp) {
		return
	}
	winner := last
	for node := t.parentOf(last); node > 0; node /= 2 {
		if t.beats(t.losers[node], winner) {
			winner, t.losers[node] = t.losers[node], winner
		}
	}
	t.losers[0] = winner

	if winner != last || t.streak == minStreak {
		t.streak = 0
	} else if t.streak++; t.streak == minStreak {
		t.runnerUp = t.bestLoserTo(winner)
	}
}

// bestLoserTo returns the runner-up, who can have lost only to the winner.
func (t *loserTree) bestLoserTo(winner int) int {
	first := t.parentOf(winner)
	best := t.losers[first]
	for node := first / 2; node > 0; node /= 2 {
		if t.beats(t.losers[node], best) {
			best = t.losers[node]
		}
	}
	return best
}

func (t *loserTree) parentOf(player int) int { return (len(t.losers) + player) / 2 }
