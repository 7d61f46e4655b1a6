package departure

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// A logReader matches prints that have no lesson but themselves.
type logReader struct {
	*matcher
	Options
	log *run
}

func readAlone(ctx context.Context, p *problem.Problem, log *run, options Options) ([]*match, error) {
	r := logReader{newMatcher(p.Scene(), []*run{log}), options, log}
	r.firstStep = options.FirstStep
	r.forms = slices.DeleteFunc(r.forms, func(f *form) bool { return f.doubtful && options.Exact })
	var matches []*match
	err := ErrNoBoards
	for _, name := range r.variables() {
		if isPrint(name) {
			s := r.profile(name)
			if slices.ContainsFunc(s.viewers, func(v *viewer) bool { return v.shape == rows }) {
				err = ErrNothingFits
			}
			matches = append(matches, r.statement(ctx, name, s)...)
		}
	}
	var kept []*match
	for _, c := range matches {
		if c.lessons[0].failure == nil || r.Layers != nil || r.isSureToDiffer(p, c, matches) {
			kept = append(kept, c)
		}
	}
	if kept == nil {
		return nil, err
	}
	return kept, nil
}

// statement reads the boards of one print statement: by the true states that they show, or failing
// that by what they resemble.
func (r logReader) statement(ctx context.Context, name string, s profile) []*match {
	var found []*match
	named := namedBy(r.log.labels[name], r.scene)
	r.eachPair(ctx, s, func(v *viewer, forms []*form) {
		found = append(found, r.eachTiming(v, forms, s, func(c *match) bool {
			p := c.lessons[0]
			if !r.allows(c) || c.lone && named == nil || c.sites[0].every == fromEnd && (p.failure != nil || c.shape != rows || c.isDetail()) {
				return false
			} else if named != nil && !slices.Contains(named, c.quantity.id) {
				return p.failure == nil && p.changes >= 2 // a label may be about something else
			}
			return p.evidence > 2*toInt(c.shape != rows && named == nil) || p.failure == nil && c.shape == rows && !c.isDetail() && c.shows == itself && !c.doubtful
		})...)
	})
	if !slices.ContainsFunc(found, func(c *match) bool { return c.allEvidence() > 0 }) || r.Layers != nil {
		found = append(found, r.resembling(s, named)...)
	}
	return bestAtEachSite(inBestRhythm(found))
}

// resembling returns the matches that fail at once, but are named or come close.
func (r logReader) resembling(s profile, named []string) (found []*match) {
	for _, sites := range s.classes {
		if sites[0].every != max(1, len(r.Layers), len(r.Phases)) {
			continue
		}
		for _, v := range s.viewers {
			for _, f := range r.forms {
				if v.shape != rows || !v.suits(f) || f.doubtful || named != nil && !slices.Contains(named, f.quantity.id) {
					continue
				}
				for _, offset := range r.offsets(sites[0]) {
					for phase := range r.scene.Phases {
						c := &match{viewer: v, form: f, sites: sites, phase: phase, offset: offset}
						if !r.allows(c) {
							continue
						}
						p := c.try(r.lessons).lessons[0]
						if p.failure == nil || p.failure.wrong == nil || offset < 0 && p.held == 0 && r.FirstStep == nil {
							continue
						}
						if c.blanks = anyBlank; r.Layers != nil || named != nil && !f.isDetail() || p.failure.met >= 2*len(p.failure.wrong) || r.reachesTooFar(c) {
							found = append(found, c)
						}
					}
				}
			}
			v.boards = nil
		}
	}
	return found
}

// reachesTooFar reports whether a search that answers wrongly marks only open cells that it cannot
// reach. A copy of the input marks the solid ones.
func (r logReader) reachesTooFar(c *match) bool {
	seen := c.lessons[0].failure
	ground := slices.IndexFunc(r.scene.Layers, func(layer frame.Layer) bool { return layer.Role == frame.Ground })
	return c.role == frame.Arrival && ground >= 0 && r.log.answer != "" && !r.log.right && !slices.ContainsFunc(seen.wrong, func(cell int) bool {
		tile := r.scene.Layers[ground].Tiles[seen.moment.Layers[ground][cell]]
		return tile.Look == frame.Solid || seen.moment.Layers[c.layer][cell] != frame.NotReached
	})
}

// allows applies the flags.
func (r logReader) allows(c *match) bool {
	at := c.sites[0]
	if period := max(len(r.Layers), len(r.Phases)); period > 0 && at.every != period && (period > 1 || r.Layers != nil && at.every > 0) {
		return false
	}
	if r.Phases != nil && c.phase != r.Phases[at.first%len(r.Phases)] || r.FirstStep != nil && at.every < 0 {
		return false
	}
	if r.Layers == nil {
		return true
	}
	layers := r.Layers[at.first%len(r.Layers)]
	if len(layers) == 1 {
		return layers[0] == c.quantity.id
	}
	return c.takes == one && c.index() < len(layers) && layers[c.index()] == c.quantity.id
}

// bestAtEachSite keeps the closest match of each site, and with it one for each other value in its cells.
func bestAtEachSite(matches []*match) (kept []*match) {
	slices.SortStableFunc(matches, func(a, b *match) int {
		return cmp.Or(closer(a, b), toInt(a.isRough())-toInt(b.isRough()), a.offset-b.offset)
	})
	for _, c := range matches {
		if !slices.ContainsFunc(kept, func(better *match) bool { return better.sites[0] == c.sites[0] && !c.complements(better) }) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (c *match) complements(other *match) bool {
	sameBoard := c.shape == other.shape && c.root == other.root && c.origin == other.origin && c.row == other.row && c.column == other.column
	return sameBoard && c.takes == other.takes && c.view != other.view && c.stride == other.stride && c.quantity != other.quantity && c.offset == other.offset
}

// isSureToDiffer reports whether a failing match is better put down to the program than to the match.
func (r logReader) isSureToDiffer(p *problem.Problem, c *match, all []*match) bool {
	failure := c.lessons[0].failure
	switch {
	case failure.wrong == nil, c.lone && c.allEvidence() < 2:
		return false
	case slices.ContainsFunc(all, func(other *match) bool { return other.outlives(c, 0) }), r.log.right:
		return r.Exact || misreadingsThatFit(p, r.log, []*match{c}) != nil
	}
	named := slices.Contains(namedBy(r.log.labels[c.variable], r.scene), c.quantity.id)
	return named || r.reachesTooFar(c) || c.allEvidence()+failure.met >= 2
}

// namedBy returns the layers that have the most words in common with a label, in either language.
func namedBy(label string, scene *frame.Scene) (ids []string) {
	label = strings.ToLower(label)
	for _, phase := range scene.Phases { // "상어 이동" heads any board
		label = strings.NewReplacer(phase.Name.KO, "", strings.ReplaceAll(phase.ID, "-", " "), "").Replace(label)
	}
	most := 1
	for _, layer := range Comparable(scene) {
		words := strings.FieldsFunc(layer.ID+" "+layer.Name.KO, func(r rune) bool { return r == ' ' || r == '-' })
		shared := 0
		for i, word := range words {
			isFirst := i == 0 || strings.HasPrefix(layer.Name.KO, word)
			if strings.Contains(label, strings.TrimSuffix(word, "s")) && (isFirst || shared > 0) {
				shared++
			}
		}
		if shared > most {
			most, ids = shared, nil
		}
		if shared == most {
			ids = append(ids, layer.ID)
		}
	}
	return ids
}
