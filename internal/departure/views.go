package departure

import (
	"slices"
	"strconv"

	"sangeo/internal/record/snapshot"
)

// What keeps the number of views small.
const (
	mostFields   = 8 // numbers in a record
	deepestPart  = 3
	widestBorder = 3
	mostViews    = 600 // of one variable
)

// A viewList gathers the views that some samples of a variable suggest, each once.
type viewList struct {
	views []view
	names map[path]string // what to add to the variable's name for each root
	known map[view]bool
}

func newViewList() *viewList { return &viewList{names: map[path]string{}, known: map[view]bool{}} }

func (list *viewList) add(w view) {
	if !list.known[w] && len(list.views) < mostViews {
		list.known[w] = true
		list.views = append(list.views, w)
	}
}

// suggest looks for boards in a value, in an object's fields, and in a short list of boards.
func (list *viewList) suggest(whole *snapshot.Value, root path, name string, m *moment) {
	v := root.in(whole)
	list.names[root] = name
	if v.Kind == snapshot.Number {
		list.add(view{layout: layout{root: root, shape: single}})
	}
	for _, l := range layoutsOf(v, m) {
		l.root = root
		for _, cell := range l.cells(whole, m) {
			list.suggestPicks(l, cell, "", len(m.scene.Directions))
		}
	}
	for i := 0; i < len(v.Items) && i < 4*mostFields && len(root) < 2; i++ {
		inner := &v.Items[i]
		switch isShort := v.Kind == snapshot.List && len(v.Items) <= 4; {
		case v.Kind == snapshot.Object:
			list.suggest(whole, root.then(i), name+"."+v.Fields[i], m)
		case isShort && (inner.Kind == snapshot.Number && root == "" || len(item(inner, 0).Items) >= m.Columns):
			list.suggest(whole, root.then(i), name+"["+strconv.Itoa(i)+"]", m)
		}
	}
}

func layoutsOf(v *snapshot.Value, m *moment) (layouts []layout) {
	if len(v.Items) == 0 || v.Kind == snapshot.Object {
		return nil
	}
	if v.Kind == snapshot.List {
		const mostBeside = 4
		for origin := range widestBorder + 1 {
			layouts = append(layouts, layout{shape: rows, origin: origin, stride: 1})
		}
		if width := len(v.Items[0].Items); len(v.Items) == m.Rows && width%m.Columns == 0 && width > m.Columns && width <= mostBeside*m.Columns {
			for i := range width / m.Columns {
				layouts = append(layouts, layout{shape: rows, stride: 1, beside: i * m.Columns}, layout{shape: rows, stride: width / m.Columns, beside: i})
			}
		}
		if v.Items[0].Kind != snapshot.List || len(v.Items) == m.Rows*m.Columns {
			layouts = append(layouts, layout{shape: flat})
		}
	}
	// The first item is often a dummy, and so may the last be.
	places := append(placesIn(v, len(v.Items)-1), placesIn(v, min(1, len(v.Items)-1))...)
	if v.Kind == snapshot.List && len(v.Items) == m.Rows && v.Items[0].Kind == snapshot.List && len(v.Items[0].Items) == m.Columns {
		places = nil // it is the board itself
	}
	for origin := range 2 {
		layouts = append(layouts, layout{shape: byPiece, origin: origin})
		if m.Order != nil && v.Kind == snapshot.List && v.Items[0].Kind == snapshot.Number {
			layouts = append(layouts, layout{shape: line, origin: origin})
		}
		for _, l := range places {
			if l.origin = origin; !slices.Contains(layouts, l) {
				layouts = append(layouts, l)
			}
		}
	}
	for _, l := range layouts {
		if l.wraps = m.scene.Wraps && l.origin == 0 && l.beside == 0 && (l.shape == rows || l.row != ""); l.wraps {
			layouts = append(layouts, l)
		}
	}
	return layouts
}

// placesIn takes any two neighbouring numbers of a record for its row and column, in either order.
func placesIn(v *snapshot.Value, index int) (layouts []layout) {
	const key, content = path("\x00"), path("\x01")
	kind, fields := records, numbersIn(&v.Items[index], content)
	if v.Kind == snapshot.Map {
		if inKey := numbersIn(&v.Keys[index], key); len(inKey) == 2 {
			kind, fields = keyed, inKey
		}
	}
	for i := 1; i < len(fields) && len(fields) <= mostFields; i++ {
		layouts = append(layouts, layout{shape: kind, row: fields[i-1], column: fields[i]}, layout{shape: kind, row: fields[i], column: fields[i-1]})
	}
	return layouts
}

// numbersIn lists the paths of a record's numbers. It passes over a table that an object carries along.
func numbersIn(v *snapshot.Value, at path) (paths []path) {
	if v.Kind == snapshot.Number {
		return []path{at}
	}
	for i := 0; i < len(v.Items) && i <= mostFields && len(at) <= deepestPart; i++ {
		if inner := numbersIn(&v.Items[i], at.then(i)); len(inner) <= 3 || v.Items[i].Kind == snapshot.Object {
			paths = append(paths, inner...)
		}
	}
	return paths
}

func (list *viewList) suggestPicks(l layout, v *snapshot.Value, part path, ways int) {
	add := func(p pick) {
		p.part = part
		list.add(view{l, p})
	}
	switch size := len(v.Items); {
	case v.Kind == snapshot.Number:
		add(pick{takes: one})
		return
	case size == 0, l.shape == byPiece && v.Kind == snapshot.List && (part != "" || size > mostFields):
		return
	case v.Kind != snapshot.Object && l.shape != byPiece:
		add(pick{takes: length})
		for _, field := range fieldsOf(&v.Items[0], l.shape == records) {
			add(pick{takes: each, inner: field})
		}
		if l.shape == records {
			return
		}
		for skip := 0; skip <= 1 && ways > 0 && size >= ways+skip && size <= ways+2; skip++ {
			add(pick{takes: tally, skip: skip})
		}
	}
	for i := 0; i < len(v.Items) && len(v.Items) <= mostFields && len(part) < deepestPart-1; i++ {
		list.suggestPicks(l, &v.Items[i], part.then(i), ways)
	}
}

// fieldsOf lists the numbers in an item, or in a record's index and item.
func fieldsOf(v *snapshot.Value, isRecord bool) []path {
	if isRecord {
		return append(numbersIn(item(v, 0), "\x00"), numbersIn(item(v, 1), "\x01")...)
	}
	return numbersIn(v, "")
}
