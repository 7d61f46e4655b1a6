package blizzard

import (
	"embed"
	"math/rand/v2"
	"slices"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C tower-defence sangeo/tools/mine tower-defence

//go:embed tower-defence
var codetreeFiles embed.FS

// Codetree is 미로 타워 디펜스, that site's retelling. There what is shot scores too, and the directions
// count clockwise from 0.
var Codetree = &problem.Problem{
	ID:       "tower-defence",
	Title:    text.Entry{EN: "Maze Tower Defence", KO: "미로 타워 디펜스"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/maze-tower-defense",
	Judge:    &problem.Codetree,
	Year:     2021,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "tower-defence"),
	Examples: examples.For("tower-defence"),
	Model:    &problem.Rules[rules]{Right: tower, Play: play, Scene: scene},
	Shapes:   []problem.Shape{forTower(shapes[0]), forTower(shapes[1]), forTower(shapes[2]), forTower(shapes[3]), forTower(largestTower)},
	Check:    checkLine,
	Steps:    Problem.Steps,
	Moves:    tower.shorterLines,
}

var tower = problem.Edited(statement, func(r *rules) {
	r.directions, r.firstDirection = [4]grid.Point{grid.Right, grid.Down, grid.Left, grid.Up}, 0
	r.shatterScores = 1
})

var largestTower = problem.Shape{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return fullBoard(25).Generate(rng) }}

// forTower renumbers a shape's directions.
func forTower(shape problem.Shape) problem.Shape {
	generate := shape.Generate
	shape.Generate = func(rng *rand.Rand) format.Values {
		values := generate(rng)
		for i, direction := range values["d"] {
			values["d"][i] = slices.Index(tower.directions[:], statement.directions[direction-1])
		}
		return values
	}
	return shape
}
