package logdiff

import (
	"slices"

	"sangeo/internal/logdiff/boards"
)

// A shot is a board and the step in whose turn of the loop it was printed.
type shot struct {
	*boards.Board
	index, step int
}

// A track follows one layer through the boards of one print statement.
type track struct {
	lens
	shots        []shot
	phase, shift int // a shot shows this phase of its step plus shift

	agreed   int  // how many shots agree before the first that does not
	proofs   int  // how many of those show something, the start aside
	departs  bool // shots[agreed] differs; otherwise the shots or the run ended
	likeness float64
	score    float64
	earned   []float64 // the worth of the first 0, 1, … shots that agree; kept for chosen tracks
}

// lookAhead is how many boards from its departure on count towards a track's likeness.
const lookAhead = 3

func (t *track) moment(r *run, i int) *moment { return r.at(t.shots[i].step+t.shift, t.phase) }

// cost is how much the track assumes.
func (t *track) cost(r *run) int {
	if t.phase == r.lastPhase() {
		return t.form.cost
	}
	return t.form.cost + common
}

// A fitter finds the reading under which a log best agrees with a run.
type fitter struct {
	*run
	boards  []*boards.Board
	counter []int
	counts  bool // the counter goes up one by one
	forms   []*form
	options Options
	answer  answer
	exact   bool // score only boards that agree, which is much quicker
	alike   map[comparison]float64
	fitted  map[slotKey]slot
}

func (f *fitter) strict() *fitter {
	strict := *f
	strict.exact = true
	return &strict
}

type comparison struct {
	lens
	board *boards.Board
	*moment
}

// follow walks a track and scores it.
func (f *fitter) follow(t track) track {
	t.agreed, t.proofs, t.departs, t.likeness, t.score = 0, 0, false, 0, -costOfForm*float64(t.cost(f.run))
	for i, shot := range t.shots {
		m := t.moment(f.run, i)
		if m == nil {
			if i == 0 {
				t.score -= costOfOverrun
			}
			break
		}
		if !t.departs {
			if ok, telling := t.agrees(f.scene, shot.Board, m); ok {
				t.agreed, t.score = t.agreed+1, t.score+worth(telling)
				if telling && m.Step > 0 {
					t.proofs++
				}
				continue
			}
			t.departs = true
		}
		if f.exact || i >= t.agreed+lookAhead {
			break
		}
		likeness := f.likeness(comparison{t.lens, shot.Board, m})
		if i == t.agreed {
			t.likeness = likeness
		}
		if t.score += worthOfLikeness * likeness * likeness / float64(1+i-t.agreed); m.Step == 0 {
			t.score -= costOfSlot // programs seldom go wrong before they begin
		}
	}
	return t
}

// tally notes what each shot that agrees is worth.
func (f *fitter) tally(t track) track {
	t.earned = make([]float64, t.agreed+1)
	for i, shot := range t.shots[:t.agreed] {
		_, telling := t.agrees(f.scene, shot.Board, t.moment(f.run, i))
		t.earned[i+1] = t.earned[i] + worth(telling)
	}
	return t
}

func (f *fitter) likeness(c comparison) float64 {
	likeness, known := f.alike[c]
	if !known {
		likeness = c.likeness(c.board, c.moment)
		f.alike[c] = likeness
	}
	return likeness
}

// A slot is the boards of one print statement, and a track for each value in their cells.
type slot struct {
	shots  []shot
	tracks []track
	score  float64
	cost   float64 // of headings that do not suit it
}

// A timing is a phase and a shift that a slot may have.
type timing struct{ phase, shift int }

// fitSlot reads the cells as lists, and as tuples of each length that they come in. Layers, unless
// nil, are the layers that the user named for them.
func (f *fitter) fitSlot(shots []shot, timings []timing, layers []int) slot {
	best := slot{shots: shots}
	for _, parts := range tupleLengths(shots, len(layers)) {
		tried := slot{shots: shots}
		for part := range max(parts, 1) {
			if t, found := f.fitTrack(shots, timings, lens{nil, part, parts}, layers); found {
				tried.tracks = append(tried.tracks, t)
				tried.score += t.score / float64(max(parts, 1))
			}
		}
		if tried.tracks != nil && (tried.score > best.score || layers != nil && best.tracks == nil) {
			best = tried
		}
	}
	return best
}

func (f *fitter) fitTrack(shots []shot, timings []timing, through lens, layers []int) (best track, found bool) {
	for _, through.form = range f.forms {
		if (through.list != nil) != (through.parts == 0) || layers != nil && layers[through.part] != through.layer {
			continue
		}
		for _, timing := range timings {
			if t := f.follow(track{lens: through, shots: shots, phase: timing.phase, shift: timing.shift}); !found || t.score > best.score+1e-9 {
				best, found = t, true
			}
		}
	}
	if found {
		best = f.tally(best)
	}
	return best, found
}

// tupleLengths lists the lengths that cells may have. 0 stands for a list of any length.
func tupleLengths(shots []shot, named int) []int {
	const longest, looked = 5, 3
	if named > 1 {
		return []int{named}
	}
	lengths := []int{1, 0}
	for _, shot := range shots[:min(len(shots), looked)] {
		for _, cell := range shot.Cells {
			if length := len(cell.Values); named == 0 && length <= longest && !slices.Contains(lengths, length) {
				lengths = append(lengths, length)
			}
		}
	}
	return lengths
}
