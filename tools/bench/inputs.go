package main

import (
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/problems/swimfinal"
)

// sharks places sharks at random with every third row empty. Sharks on both checkerboard colours
// never all meet, which sangeo sees at once; on one colour it has to simulate.
func sharks(size, count, strength int, oneColour bool) string {
	rng := problem.NewRand(1, 0)
	board := make([]int, size*size)
	places := slices.DeleteFunc(rng.Perm(len(board)), func(cell int) bool {
		return cell/size%3 == 1 || oneColour && (cell/size+cell%size)%2 == 1
	})
	facings := make([]int, count)
	for i, cell := range places[:count] {
		board[cell], facings[i] = i+1, 1+rng.IntN(4)
	}
	var out strings.Builder
	writeLine(&out, size, count, strength)
	for row := range slices.Chunk(board, size) {
		writeLine(&out, row...)
	}
	writeLine(&out, facings...)
	for range 4 * count {
		order := rng.Perm(4)
		writeLine(&out, order[0]+1, order[1]+1, order[2]+1, order[3]+1)
	}
	return out.String()
}

// pools are 60% water, 10% islands and 30% whirlpools, each with a route from corner to corner.
func pools(size, count int) string {
	rng := problem.NewRand(1, 0)
	var out strings.Builder
	writeLine(&out, count)
	for count > 0 {
		cells := make([]int, size*size)
		for i := 1; i < len(cells)-1; i++ {
			cells[i] = [10]int{6: 1, 7: 2, 8: 2, 9: 2}[rng.IntN(10)]
		}
		var pool strings.Builder
		writeLine(&pool, size)
		for row := range slices.Chunk(cells, size) {
			writeLine(&pool, row...)
		}
		writeLine(&pool, 0, 0)
		writeLine(&pool, size-1, size-1)
		if swimfinal.Problem.MustParse("1\n"+pool.String()).Solve() != "#1 -1\n" {
			out.WriteString(pool.String())
			count--
		}
	}
	return out.String()
}

func fish(count, rounds int) string {
	rng := problem.NewRand(1, 0)
	var out strings.Builder
	writeLine(&out, count, rounds)
	for range count {
		writeLine(&out, 1+rng.IntN(4), 1+rng.IntN(4), 1+rng.IntN(8))
	}
	writeLine(&out, 2, 3)
	return out.String()
}

func writeLine(out *strings.Builder, numbers ...int) {
	out.WriteString(strings.Trim(fmt.Sprint(numbers), "[]") + "\n")
}

func generate(p *problem.Problem, name string, seed uint64) string {
	shape, err := p.Shape(name)
	check(err)
	instance, err := p.Draw(shape, problem.NewRand(seed, 0))
	check(err)
	return instance.String()
}
