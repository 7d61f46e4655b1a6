package view_test

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/problems"
	"sangeo/internal/view"
)

// causes has, for the kinds of event that follow from another in the same frame, the kind that must come before.
var causes = map[string]map[string]string{
	"16236": {"tie": "eat", "grow": "eat", "hungry": "eat"},
	"19237": {"meet": "move"},
	"20056": {"directions": "split"},
	"20057": {"share": "move", "remainder": "move", "loss": "remainder"},
	"21608": {"why": "sit", "score": "sit"},
	"21609": {"remove": "why"},
	"21610": {"move": "moved"},
	"21611": {"shatter": "cast", "miss": "cast", "overflow": "regroup"},
	"23290": {"ties": "route", "eat": "route"},
}

func TestEventsFollowTheirCausesAndNothingFollowsTheAnswer(t *testing.T) {
	for _, p := range problems.All {
		var kinds []string
		example(p).Cases()[0].Play(nil, func(f *frame.Frame) bool {
			first := len(kinds)
			for _, event := range f.Events {
				kinds = append(kinds, event.Kind)
				if cause, has := causes[p.ID][event.Kind]; has && !slices.Contains(kinds[first:], cause) {
					t.Errorf("%s, step %d: %s has no %s before it", p.ID, f.Step, event.Kind, cause)
				}
			}
			return true
		})
		if _, tellsItsEnd := p.Prose()[[2]string{"Events", "finish"}]; tellsItsEnd {
			equal(t, p.ID+": the place of the answer", slices.Index(kinds, "finish"), len(kinds)-1)
		}
	}
}

func TestTheSharkOf19236HasAColourThatNoFishHas(t *testing.T) {
	p := find(t, "19236")
	run := open(t, p, example(p))
	bodies := regexp.MustCompile(`class="body (\w+)"[^>]*/><text[^>]*>(\w+)<`)
	wearers := map[string][]string{}
	for _, m := range run.Selected(1) {
		for _, body := range bodies.FindAllStringSubmatch(run.Painter().Paint(m.Right, nil), -1) {
			fill := regexp.MustCompile(`\.` + body[1] + ` \{ fill: (#\w+)`).FindStringSubmatch(view.BoardCSS)[1]
			wearers[fill] = append(wearers[fill], body[2])
		}
		break
	}
	if !slices.ContainsFunc(slices.Collect(maps.Values(wearers)), func(signs []string) bool { return slices.Equal(signs, []string{"S"}) }) {
		t.Errorf("the colours are worn by %v", wearers)
	}
}
