package swimfinal

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

func suite() []problem.Case {
	rng := problem.NewRand(4193, 0)
	var cases []problem.Case
	add := func(name string, pools ...pool) {
		cases = append(cases, problem.Case{Name: name, Instance: series(pools...)})
	}
	addHeavy := func(name string, in problem.Instance) {
		cases = append(cases, problem.Case{Name: name, Instance: in, Heavy: true})
	}

	for _, misreading := range misreadings {
		cases = append(cases, problem.Exposing(misreading.ID, 3, rng, drawFor(misreading.ID))...)
	}
	add("smallest", cornerToCorner(rng, sizeBound.Min, mix{}))
	add("walled-in", cornerToCorner(rng, sizeBound.Min, mix{islands: 100}))
	add("every-neighbour-order", slowClaims(rng)...)
	add("every-corner", corners(rng, 5)...)
	add("shrink-and-grow", ofSizes(rng, 7, 2, 8, 3, 2, 6)...)
	add("same-case-thrice", slices.Repeat([]pool{lane(rng, 4, 50)}, 3)...)
	add("route-then-none", lane(rng, 5, 50), walledGoal(5, whirlpool), lane(rng, 3, 100), walledGoal(3, water))
	add("all-whirlpools", cornerToCorner(rng, 6, mix{whirlpools: 100}))
	add("longest-lane", lane(rng, sizeBound.Max, 100))
	add("longest-water-lane", lane(rng, sizeBound.Max, 0))
	for i := range 3 {
		add("many-cases-"+strconv.Itoa(i+1), anyPools(rng, casesBound.Max, 5+i).pools...)
	}
	addHeavy("every-size", series(ofSizes(rng, 15, 2, 14, 3, 13, 4, 12, 5, 11, 6, 10, 7, 9, 8, 15)...))
	addHeavy("open-water", series(cornerToCorner(rng, sizeBound.Max, mix{})))
	addHeavy("open-water-no-route", series(walledGoal(sizeBound.Max, water)))
	addHeavy("whirlpools-no-route", series(walledGoal(sizeBound.Max, whirlpool)))
	addHeavy("largest-corners", series(corners(rng, sizeBound.Max)...))
	addHeavy("largest", largest(rng))
	add("start-is-goal-among-others", onTheGoal(rng), lane(rng, 3, 100), onTheGoal(rng), lane(rng, 4, 0))
	return cases
}

func drawFor(id string) func(*rand.Rand) problem.Instance {
	switch id {
	case startIsGoal:
		return func(rng *rand.Rand) problem.Instance { return series(onTheGoal(rng)) }
	case stateLeaks:
		return func(rng *rand.Rand) problem.Instance { return anyPools(rng, 2, paperSize) }
	}
	return tiny
}

func onTheGoal(rng *rand.Rand) pool {
	p := anyPool(rng, problem.Between(rng, sizeBound.Min, paperSize))
	p.goal = p.start
	return p
}

// slowClaims finds pools on which first-found-wins is wrong, some for each order of neighbours.
func slowClaims(rng *rand.Rand) []pool {
	var pools []pool
	for order := range neighbourOrders {
		reading := problem.Reading{{ID: firstFoundWins, Variant: order}}
		pools = append(pools, problem.Search(rng, func(rng *rand.Rand) pool { return anyPool(rng, 5) }, func(p pool) bool {
			return problem.Separates(series(p), nil, reading)
		}))
	}
	return pools
}

// corners crosses the pool from each corner to the opposite one.
func corners(rng *rand.Rand, size int) []pool {
	var pools []pool
	for _, start := range []frame.Point{{}, {Column: size - 1}, {Row: size - 1}, farCorner(size)} {
		goal := frame.Point{Row: size - 1 - start.Row, Column: size - 1 - start.Column}
		pools = append(pools, mix{10, 40}.pool(rng, size, start, goal))
	}
	return pools
}

func ofSizes(rng *rand.Rand, sizes ...int) []pool {
	var pools []pool
	for _, size := range sizes {
		pools = append(pools, anyPool(rng, size))
	}
	return pools
}

// walledGoal makes a search go everywhere before it gives up.
func walledGoal(size int, filling ground) pool {
	goal := farCorner(size)
	return onWater(size, frame.Point{}, goal, func(cell frame.Point) ground {
		if cell.Row+cell.Column == goal.Row+goal.Column-1 {
			return island
		}
		return filling
	})
}
