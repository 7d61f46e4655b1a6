package sharkfireball

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	origin                                    = 1
	mostSize, mostRounds, mostMass, mostSpeed = 50, 1000, 1000, 1000
)

func fireballsOf(in *format.Input) []fireball {
	masses, speeds, ways := in.Ints("m"), in.Ints("s"), in.Ints("d")
	balls := make([]fireball, len(masses))
	for i, cell := range in.Points("r", "c", origin) {
		balls[i] = fireball{cell, masses[i], speeds[i], ways[i]}
	}
	return balls
}

func valuesOf(size, rounds int, balls []fireball) format.Values {
	values := format.Values{"N": {size}, "M": {len(balls)}, "K": {rounds}}
	names := []string{"r", "c", "m", "s", "d"}
	for _, name := range names {
		values[name] = make([]int, len(balls))
	}
	for i, f := range balls {
		for field, value := range []int{f.cell.Row + origin, f.cell.Column + origin, f.mass, f.speed, f.direction} {
			values[names[field]][i] = value
		}
	}
	return values
}

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return problem.Search(rng, tiny, (*sky).meetsAtOnce).values()
	}},
	{Name: "random", Where: "K <= 30"},
	{Name: "crowded", Generate: func(rng *rand.Rand) format.Values { return crowded(rng, mostMass).values() }},
	{Name: "light-masses", Generate: func(rng *rand.Rand) format.Values { return crowded(rng, 15).values() }},
	{Name: "long-run", Where: "N <= 20, 2 <= M <= 20, K >= 100, m >= 100"},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values {
		return scatter(rng, mostSize, mostSize*mostSize, mostRounds, mostMass, mostSpeed).values()
	}},
	{Name: "nothing-meets", Heavy: true, Generate: nothingMeetsOfSize(mostSize).Generate},
}

// scatter puts fireballs on different cells.
func scatter(rng *rand.Rand, size, count, rounds, heaviest, fastest int) *sky {
	s := &sky{size: size, rounds: rounds}
	for _, index := range rng.Perm(size * size)[:count] {
		mass, speed := problem.Between(rng, 1, heaviest), problem.Between(rng, 1, fastest)
		s.balls = append(s.balls, fireball{grid.PointAt(index, size), mass, speed, rng.IntN(len(directions))})
	}
	return s
}

func (s *sky) values() format.Values { return valuesOf(s.size, s.rounds, s.balls) }

func tiny(rng *rand.Rand) *sky {
	return scatter(rng, problem.Between(rng, 4, 5), problem.Between(rng, 2, 5), problem.Between(rng, 1, 3), 5<<rng.IntN(4), 9)
}

func (s *sky) meetsAtOnce() bool {
	landed := map[grid.Point]bool{}
	for _, f := range s.balls {
		landed[f.unwrapped().Wrapped(s.size, s.size)] = true
	}
	return len(landed) < len(s.balls)
}

// crowded runs are short, since each meeting loses a fifth of its mass.
func crowded(rng *rand.Rand, heaviest int) *sky {
	size := problem.Between(rng, 4, 8)
	fastest := [...]int{size, 3 * size, mostSpeed}[rng.IntN(3)]
	return scatter(rng, size, problem.Between(rng, size*size/2, size*size), problem.Between(rng, 2, 7), heaviest, fastest)
}

// nothingMeetsOfSize fills a board with fireballs that all fly alike.
func nothingMeetsOfSize(size int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values {
		s := scatter(rng, size, size*size, mostRounds, mostMass, mostSpeed)
		way := 2 * rng.IntN(len(directions)/2)
		for i := range s.balls {
			s.balls[i].speed, s.balls[i].direction = mostSpeed-1, way
		}
		return s.values()
	}}
}

// simplerInputs takes whole laps off the speeds, or skips the rounds before the first meeting.
func simplerInputs(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		for _, laps := range []int{1, 2} { // two laps keep the average of two speeds on its cell
			speeds := slices.Clone(in.Ints("s"))
			for i, speed := range speeds {
				speeds[i] = (speed-1)%(laps*in.Int("N")) + 1
			}
			if !yield(in.With(format.Values{"s": speeds})) {
				return
			}
		}
		s := newSky(in, statement)
		for s.round < s.rounds-1 && !s.meetsAtOnce() {
			s.playRound()
		}
		yield(in.With(valuesOf(s.size, s.rounds-s.round, s.balls)))
	}
}
