package swimfinal

// A flood works only on the tiles at the edge of the reached region, so its time grows with the
// number of cells, however long the route is.
type flood struct {
	tiles  []floodTile // with a closed ring around them, in place of bounds checks
	stride int
	edge   []int32 // the tiles that have bordering cells, each once
}

type floodTile struct {
	untouched  uint64 // swimmable cells with no reached neighbour yet
	bordering  uint64 // cells beside the reached region, not yet entered
	whirlpools uint64
}

// A wave is the cells of one tile that were entered this second.
type wave struct {
	tile  int32
	cells uint64
}

func (p *tiled) floodLarge() int {
	f := newFlood(p)
	start, startBit := locate(p.start, f.stride)
	goal, goalBit := locate(p.goal, f.stride)
	start, goal = start+f.stride+1, goal+f.stride+1

	f.tiles[start].untouched &^= startBit
	if f.tiles[goal].untouched&goalBit == 0 {
		return unreachable
	}
	waves := []wave{{int32(start), startBit}}
	for second := 0; ; second++ {
		if f.border(waves); len(f.edge) == 0 {
			return unreachable
		}
		waves = f.enter(waves[:0], resting(second))
		if tile := &f.tiles[goal]; (tile.untouched|tile.bordering)&goalBit == 0 {
			return second + 1
		}
	}
}

func newFlood(p *tiled) *flood {
	across := stride(p.size)
	f := &flood{stride: across + 1}
	f.tiles = make([]floodTile, (across+2)*f.stride+1)
	for row := range across {
		for column := range across {
			f.tiles[(row+1)*f.stride+column+1] = floodTile{untouched: p.swimmable(row, column), whirlpools: p.whirlpools()[row*across+column]}
		}
	}
	return f
}

// border finds the neighbours of the cells just entered.
func (f *flood) border(waves []wave) {
	tiles, edge, stride := f.tiles, f.edge, int32(f.stride)
	touch := func(index int32, cells uint64) {
		tile := &tiles[index]
		if cells &= tile.untouched; cells != 0 {
			if tile.bordering == 0 {
				edge = append(edge, index)
			}
			tile.untouched &^= cells
			tile.bordering |= cells
		}
	}
	for _, w := range waves {
		touch(w.tile, spread(w.cells))
		touch(w.tile-1, intoLeft(w.cells))
		touch(w.tile+1, intoRight(w.cells))
		touch(w.tile-stride, intoAbove(w.cells))
		touch(w.tile+stride, intoBelow(w.cells))
	}
	f.edge = edge
}

// enter moves into the bordering cells that are open, and appends them to waves.
func (f *flood) enter(waves []wave, resting bool) []wave {
	waiting := f.edge[:0]
	for _, index := range f.edge {
		tile := &f.tiles[index]
		cells := tile.bordering
		if !resting {
			cells &^= tile.whirlpools
		}
		if cells != 0 {
			waves = append(waves, wave{index, cells})
		}
		if tile.bordering &^= cells; tile.bordering != 0 {
			waiting = append(waiting, index)
		}
	}
	f.edge = waiting
	return waves
}
