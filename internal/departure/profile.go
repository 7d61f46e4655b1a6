package departure

import (
	"fmt"
	"slices"

	"sangeo/internal/record/snapshot"
)

// A profile says what is worth trying on one variable.
type profile struct {
	classes [][]site // the sites that see the same values
	times   [][]int  // by lesson, when it holds each of its early values
	viewers []*viewer
}

func (x *matcher) profile(variable string) profile {
	s := profile{times: make([][]int, len(x.lessons))}
	classOf := map[string]int{}
	for _, at := range x.sites {
		if isPrint(variable) && at.print != variable || !isPrint(variable) && at.print != "" {
			continue
		}
		seen, moves := x.versionsAt(at, variable, s.times)
		switch class, known := classOf[seen]; {
		case !moves:
		case known:
			s.classes[class] = append(s.classes[class], at)
		default:
			classOf[seen], s.classes = len(s.classes), append(s.classes, []site{at})
		}
	}
	list := newViewList()
	for i, lesson := range x.lessons {
		slices.Sort(s.times[i])
		s.times[i] = slices.Compact(s.times[i])
		const samples = 3
		for j := len(s.times[i]) - 1; j >= 0 && (s.classes != nil || x.scene.Seeks); j -= 1 + len(s.times[i])/samples {
			changes := lesson.variables[variable]
			list.suggest(changes[version(changes, s.times[i][j])].value, "", "", lesson.at(min(1, lesson.lastStep()), 0))
		}
	}
	origin := x.originOf(variable)
	for _, w := range list.views {
		if origin >= 0 && w.shape == rows && w.root == "" && w.origin != origin {
			continue
		}
		s.viewers = append(s.viewers, &viewer{view: w, variable: variable, member: list.names[w.root]})
	}
	return s
}

// originOf returns the index of the first row and column in an array that is larger than the board,
// if only one takes in all the cells that the steps write. Otherwise it returns -1.
func (x *matcher) originOf(variable string) int {
	least, most := 0, widestBorder
	for _, lesson := range x.lessons {
		changes, m := lesson.variables[variable], lesson.lastMoment()
		if len(lesson.turns()) == 0 || isPrint(variable) {
			continue
		}
		first := version(changes, lesson.turns()[0].time)
		if first < 0 {
			continue
		}
		before, after := changes[first].value, changes[len(changes)-1].value
		for row := range after.Items {
			for column, cell := range after.Items[row].Items {
				if old := item(item(before, row), column); cell.Kind == snapshot.Number && old.Kind == snapshot.Number && cell.Number != old.Number {
					least, most = max(least, row-m.Rows+1, column-m.Columns+1), min(most, row, column)
				}
			}
		}
	}
	if least != most {
		return -1
	}
	return least
}

// versionsAt describes the values that a site sees, and adds the early ones to times. A site at
// which a variable never moves on cannot show it step by step.
func (x *matcher) versionsAt(at site, variable string, times [][]int) (seen string, moves bool) {
	var key []byte
	for i, lesson := range x.lessons {
		changes, first := lesson.variables[variable], -1
		for j, v := range lesson.visits[at] {
			index := version(changes, v.time)
			if j == 0 {
				first = index
			}
			moves = moves || index != first || index >= 0 && (at.print != "" || x.hasNoLoop())
			key = append(key, byte(index), byte(index>>8), byte(v.count))
			if index >= 0 && j <= earlySteps {
				times[i] = append(times[i], changes[index].time)
			}
		}
		key = append(key, "\xff\xff\xff"...)
	}
	if at.print != "" {
		return fmt.Sprint(at), moves
	}
	return string(key), moves
}
