package problemtest

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// checkProse demands every part that a command shows, with the same arguments in both languages.
func checkProse(t *testing.T, p *problem.Problem, _ []problem.Case) {
	for key, entry := range p.Prose() {
		english, korean := text.Arguments(entry.EN), text.Arguments(entry.KO)
		if entry.EN == "" || entry.KO == "" || !slices.Equal(slices.Sorted(slices.Values(english)), slices.Sorted(slices.Values(korean))) {
			t.Errorf("%q: en.md has %q and ko.md has %q", key, entry.EN, entry.KO)
		}
	}
	manual, scene := p.Manual(), p.Scene()
	wanted := map[string]text.Entry{"Rules": manual.Rules, "Output": manual.Output, "Example": manual.Example, "Scene: step": scene.Step}
	if p.Growth.Steps != nil {
		wanted["Too slow"] = manual.TooSlow
	}
	for _, v := range p.Format().Variables {
		_, wanted["Names: "+v.Name] = p.Meaning(v.Name)
	}
	for _, shape := range p.Shapes {
		wanted["Shapes: "+shape.Name] = p.Purpose(&shape)
	}
	for _, m := range p.Misreadings() {
		wanted[m.ID+": name"] = m.Name
		checkName(t, p, m)
		wanted[m.ID+": seems"], wanted[m.ID+": rule"], wanted[m.ID+": where"] = m.Seems, m.Rule, m.Where
	}
	for _, phase := range scene.Phases {
		wanted["Scene: phase "+phase.ID] = phase.Name
	}
	for _, layer := range scene.Layers {
		wanted["Scene: layer "+layer.ID] = layer.Name
	}
	for part, entry := range wanted {
		if entry.EN == "" {
			t.Errorf("the prose lacks %s", part)
		}
	}
}

// checkName demands a name that --misreading can take: there a comma ends it, and a colon starts a variant.
func checkName(t *testing.T, p *problem.Problem, m problem.Misreading) {
	for _, name := range []string{m.Name.EN, m.Name.KO} {
		if found, err := p.Misreading(name); err != nil || found.ID != m.ID || strings.ContainsAny(name, ",:") {
			t.Errorf("%s: the name %q must be its own, with no comma or colon", m.ID, name)
		}
	}
}
