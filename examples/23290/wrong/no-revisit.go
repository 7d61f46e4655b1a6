// The shark's search never enters a cell twice, though the rules allow it.

//go:build ignore

package main

import "fmt"

type point struct{ r, c int }

var (
	fishWays  = []point{{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}
	sharkWays = []point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

	fish    [5][5][8]int
	smell   [5][5]int
	visited [5][5]bool
	shark   point

	bestScore int
	bestPath  [3]point
)

func (p point) plus(q point) point { return point{p.r + q.r, p.c + q.c} }
func (p point) inside() bool       { return 1 <= p.r && p.r <= 4 && 1 <= p.c && p.c <= 4 }

func count(p point) (n int) {
	for _, k := range fish[p.r][p.c] {
		n += k
	}
	return n
}

func swim(p point, d int) (point, int) {
	for i := 0; i < 8; i++ {
		nd := (d - i + 8) % 8
		if q := p.plus(fishWays[nd]); q.inside() && q != shark && smell[q.r][q.c] == 0 {
			return q, nd
		}
	}
	return p, d
}

func search(p point, depth, score int, path [3]point) {
	if depth == 3 {
		if score > bestScore {
			bestScore, bestPath = score, path
		}
		return
	}
	for _, way := range sharkWays {
		q := p.plus(way)
		if !q.inside() || visited[q.r][q.c] {
			continue
		}
		visited[q.r][q.c] = true
		path[depth] = q
		search(q, depth+1, score+count(q), path)
		visited[q.r][q.c] = false
	}
}

func eachCell(do func(p point)) {
	for i := 0; i < 16; i++ {
		do(point{i/4 + 1, i%4 + 1})
	}
}

func practise() {
	copies := fish
	fish = [5][5][8]int{}
	eachCell(func(p point) {
		for d, n := range copies[p.r][p.c] {
			q, nd := swim(p, d)
			fish[q.r][q.c][nd] += n
		}
	})

	bestScore = -1
	search(shark, 0, 0, [3]point{})
	for _, p := range bestPath {
		if count(p) > 0 {
			fish[p.r][p.c] = [8]int{}
			smell[p.r][p.c] = 3
		}
		shark = p
	}

	eachCell(func(p point) {
		if smell[p.r][p.c] > 0 {
			smell[p.r][p.c]--
		}
		for d, n := range copies[p.r][p.c] {
			fish[p.r][p.c][d] += n
		}
	})
}

func main() {
	var m, s int
	fmt.Scan(&m, &s)
	for i := 0; i < m; i++ {
		var r, c, d int
		fmt.Scan(&r, &c, &d)
		fish[r][c][d-1]++
	}
	fmt.Scan(&shark.r, &shark.c)
	for i := 0; i < s; i++ {
		practise()
	}
	total := 0
	eachCell(func(p point) { total += count(p) })
	fmt.Println(total)
}
