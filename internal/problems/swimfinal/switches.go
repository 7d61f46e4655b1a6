package swimfinal

import (
	"slices"

	"sangeo/internal/problem"
)

// switches are a reading, in the form that the rules consult.
type switches struct {
	whirlpoolIsWall          bool
	whirlpoolIgnored         bool
	whirlpoolTestedOnArrival bool
	whirlpoolChainFree       bool
	noWaitOnWhirlpool        bool
	noWaiting                bool
	neverReenters            bool
	rowsColumnsSwapped       bool

	firstFoundWins bool
	neighbourOrder [4]int

	unreachableNotMinusOne bool
	startIsGoal            bool
	stateLeaks             bool
}

// neighbourOrders is the number of ways to order four neighbours.
const neighbourOrders = 24

func switchesOf(reading problem.Reading) switches {
	return switches{
		whirlpoolIsWall:          reading.Has(whirlpoolIsWall),
		whirlpoolIgnored:         reading.Has(whirlpoolIgnored),
		whirlpoolTestedOnArrival: reading.Has(whirlpoolTestedOnArrival),
		whirlpoolChainFree:       reading.Has(whirlpoolChainFree),
		noWaitOnWhirlpool:        reading.Has(noWaitOnWhirlpool),
		noWaiting:                reading.Has(noWaiting),
		neverReenters:            reading.Variant(noWaiting) == 1,
		rowsColumnsSwapped:       reading.Has(rowsColumnsSwapped),
		firstFoundWins:           reading.Has(firstFoundWins),
		neighbourOrder:           nthOrder(max(reading.Variant(firstFoundWins), 0)),
		unreachableNotMinusOne:   reading.Has(unreachableNotMinusOne),
		startIsGoal:              reading.Has(startIsGoal),
		stateLeaks:               reading.Has(stateLeaks),
	}
}

func nthOrder(n int) (order [4]int) {
	left := []int{0, 1, 2, 3}
	for i := range order {
		pick := n % len(left)
		order[i], n = left[pick], n/len(left)
		left = slices.Delete(left, pick, pick+1)
	}
	return order
}
