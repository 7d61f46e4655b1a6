package sharkelementary

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

const smallest, largest = 3, 20

// A taste draws the turn of a friend for the pupil with some turn. It is taken modulo the class.
type taste func(rng *rand.Rand, turn, count int) int

func anyone(rng *rand.Rand, _, count int) int { return rng.IntN(count) }

func nearInOrder(rng *rand.Rand, turn, count int) int {
	return count + turn + problem.Between(rng, -4, 4)
}

func popular(rng *rand.Rand, _, _ int) int { return rng.IntN(6) }

func seatedLater(rng *rand.Rand, turn, count int) int {
	return turn + 1 + rng.IntN(max(count-turn-1, 4))
}

var tastes = []taste{anyone, nearInOrder, popular, seatedLater}

var shapes = []problem.Shape{
	{Name: "tiny", Generate: classes(smallest, 4, tastes...)},
	{Name: "random", Generate: classes(smallest, 12, tastes...)},
	{Name: "close-friends", Generate: classes(smallest, 8, nearInOrder)},
	{Name: "popular-pupils", Generate: classes(smallest, 8, popular)},
	{Name: "friends-come-later", Generate: classes(smallest, 8, seatedLater)},
	{Name: "tied-seats", Generate: tiedSeats},
	{Name: "max", Heavy: true, Generate: classes(largest, largest, anyone)},
}

func classes(least, most int, from ...taste) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		size := problem.Between(rng, least, most)
		return drawClass(rng, size, from[rng.IntN(len(from))]).values(size)
	}
}

// drawClass shuffles the numbers, so that they say nothing of the order.
func drawClass(rng *rand.Rand, size int, likes taste) class {
	c, numbers := make(class, size*size), rng.Perm(size*size)
	for turn := range c {
		p := &c[turn]
		p.number = numbers[turn] + 1
		for place := 0; place < len(p.friends); {
			if friend := numbers[likes(rng, turn, len(c))%len(c)] + 1; p.mayLike(friend) {
				p.friends[place] = friend
				place++
			}
		}
	}
	return c
}

func (p *pupil) mayLike(other int) bool {
	return other != p.number && !slices.Contains(p.friends[:], other)
}

// tiedSeats makes the answer depend on rule 2 among seats that come after one with more empty neighbours.
func tiedSeats(rng *rand.Rand) format.Values {
	size, misread := problem.Between(rng, smallest, 5), statement
	keepEmptyRecord(&misread)
	return problem.Search(rng, func(rng *rand.Rand) class { return drawClass(rng, size, anyone) }, func(c class) bool {
		return fill(size, c, misread, nil) != fill(size, c, statement, nil)
	}).values(size)
}

// smallerClasses keeps runs of lines that fill a smaller room.
func smallerClasses(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		c := classOf(in)
		for size := range format.Lower(in.Int("N"), smallest) {
			spare := len(c) - size*size
			for from := 0; from <= spare; from += spare/16 + 1 {
				if !yield(in.With(c[from : from+size*size].renumbered().values(size))) {
					return
				}
			}
		}
	}
}

// renumbered closes the gaps in the numbers. A friend who has left gives way to a pupil who stays.
func (c class) renumbered() class {
	var numbers []int
	for _, p := range c {
		numbers = append(numbers, p.number)
	}
	slices.Sort(numbers)
	renumbered := make(class, len(c))
	for i, old := range c {
		p := &renumbered[i]
		p.number = slices.Index(numbers, old.number) + 1
		for place, friend := range old.friends {
			p.friends[place] = slices.Index(numbers, friend) + 1
		}
		for place, friend := range old.friends {
			for ; p.friends[place] == nobody; friend++ {
				if other := friend%len(c) + 1; p.mayLike(other) {
					p.friends[place] = other
				}
			}
		}
	}
	return renumbered
}
