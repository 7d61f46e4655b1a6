package problem

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A Model is a *Rules of any type.
type Model interface {
	play(*format.Input, Reading, *Story) Prediction
	describe() (frame.Scene, []Misreading)
}

// Rules are a problem's statement as a value of type R, whose fields are its numbers and steps. A
// misreading is an edit to that value, so the code of the right rules holds no wrong ones.
type Rules[R any] struct {
	Right R
	// Edits lists the misreadings. Entries that share an ID are its neighbouring variants, which
	// differ in details only. Edits apply in this order, and should wrap what they find so that they
	// combine. Each run makes its own, so an edit may keep state.
	Edits []Edit[R]
	// Play runs an input under some rules. The story is nil for a run that nobody watches.
	Play func(*format.Input, R, *Story) Prediction
	// Scene says what the story's frames mean. Its names come from the prose.
	Scene frame.Scene
}

// An Edit turns the right rules into one variant of a misreading.
type Edit[R any] struct {
	ID    string
	Kind  Kind
	Apply func(*R)
}

// Variants makes a misreading's variants from one function that takes their number.
func Variants[R any](id string, count int, apply func(rules *R, variant int)) []Edit[R] {
	edits := make([]Edit[R], count)
	for variant := range edits {
		edits[variant] = Edit[R]{ID: id, Apply: func(rules *R) { apply(rules, variant) }}
	}
	return edits
}

// Only picks some misreadings, for a problem that shares another's rules.
func Only[R any](edits []Edit[R], ids ...string) []Edit[R] {
	return slices.DeleteFunc(slices.Clone(edits), func(edit Edit[R]) bool { return !slices.Contains(ids, edit.ID) })
}

// Edited returns a copy of some rules with changes.
func Edited[R any](rules R, edit func(*R)) R {
	edit(&rules)
	return rules
}

func (r *Rules[R]) play(in *format.Input, reading Reading, story *Story) Prediction {
	rules, variant := r.Right, 0
	for i := 0; i < len(r.Edits) && len(reading) > 0; i++ {
		if variant++; i == 0 || r.Edits[i].ID != r.Edits[i-1].ID {
			variant = 0
		}
		if slices.Contains(reading, Switch{r.Edits[i].ID, variant}) {
			r.Edits[i].Apply(&rules)
		}
	}
	return r.Play(in, rules, story)
}

func (r *Rules[R]) describe() (scene frame.Scene, misreadings []Misreading) {
	for i, edit := range r.Edits {
		if i > 0 && edit.ID == r.Edits[i-1].ID {
			misreadings[len(misreadings)-1].Neighbours++
		} else {
			misreadings = append(misreadings, Misreading{ID: edit.ID, Kind: edit.Kind})
		}
	}
	return r.Scene, misreadings
}

// A namedModel is a model's description with the prose filled in.
type namedModel struct {
	scene       frame.Scene
	misreadings []Misreading
}

func (p *Problem) namedModel() *namedModel {
	p.loaded.model.get(func() (named namedModel) {
		if p.Model == nil {
			return named
		}
		named.scene, named.misreadings = p.Model.describe()
		named.scene = named.scene.Named(func(key string) text.Entry { return p.prose().entry(sectionScene, key) })
		for i := range named.misreadings {
			m := &named.misreadings[i]
			part := func(key string) text.Entry { return p.prose().entry(sectionMisreadings+"/"+m.ID, key) }
			m.Name, m.Seems, m.Rule, m.Where, m.Caveat = part("name"), part("seems"), part("rule"), part("where"), part("caveat")
		}
		return named
	})
	return &p.loaded.model.value
}

// Scene says what the problem's frames mean.
func (p *Problem) Scene() *frame.Scene { return &p.namedModel().scene }

// Misreadings lists the known misreadings: none without a Model.
func (p *Problem) Misreadings() []Misreading { return p.namedModel().misreadings }

// Switches lists every variant of every misreading.
func (p *Problem) Switches() (switches []Switch) {
	for _, misreading := range p.Misreadings() {
		switches = append(switches, misreading.Switches()...)
	}
	return switches
}

// MisreadingIDs lists the ids of the misreadings.
func (p *Problem) MisreadingIDs() []string {
	ids := []string{}
	for _, misreading := range p.Misreadings() {
		ids = append(ids, misreading.ID)
	}
	return ids
}

// Misreading finds a misreading by its id, or by its name in either language.
func (p *Problem) Misreading(name string) (*Misreading, error) {
	id := IDFor(name, p.Misreadings(), func(m Misreading) (string, text.Entry) { return m.ID, m.Name })
	index, err := Choose(msgMisreading, id, p.MisreadingIDs())
	if err != nil {
		return nil, err
	}
	return &p.Misreadings()[index], nil
}

// MisreadingsOf returns the misreading of each switch of a reading.
func (p *Problem) MisreadingsOf(reading Reading) (misreadings []*Misreading) {
	for _, on := range reading {
		misreadings = append(misreadings, &p.Misreadings()[slices.Index(p.MisreadingIDs(), on.ID)])
	}
	return misreadings
}

// NeedModel refuses what takes the rules, for a problem that has only its answers.
func (p *Problem) NeedModel() error {
	if p.Model == nil {
		return msgNoModel.With("problem", p.ID)
	}
	return nil
}

var (
	msgMisreading = text.Entry{EN: "misreading", KO: "규칙 오해"}
	msgNoModel    = text.Entry{
		EN: "this needs the problem's rules, and sangeo knows only the answers of {problem}. check, solve, validate, gen, new and export work on it",
		KO: "이 기능에는 문제의 규칙이 필요한데, {problem}{은/는} 정답만 알 수 있습니다. check, solve, validate, gen, new, export는 쓸 수 있습니다",
	}
)
