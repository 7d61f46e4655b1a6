package problemtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func checkFrames(t *testing.T, p *problem.Problem, suite []problem.Case) {
	const mostInputs = 25
	checkNames(t, p)
	readings := []problem.Reading{nil}
	for _, id := range p.MisreadingIDs() {
		readings = append(readings, problem.Misread(id))
	}
	for _, fixed := range suite[:min(len(suite), mostInputs)] {
		instance := fixed.Instance.Cases()[0]
		for _, reading := range readings {
			if err := checkRun(p.Scene(), instance, reading); err != nil {
				t.Fatalf("%s under %v: %v", fixed.Name, reading, err)
			}
		}
		shown := 0
		instance.Play(nil, func(*frame.Frame) bool { shown++; return false })
		if shown != 1 {
			t.Fatalf("%s: an observer that stops at once saw %d frames", fixed.Name, shown)
		}
	}
}

func checkRun(scene *frame.Scene, instance *problem.Instance, reading problem.Reading) (err error) {
	last := frame.Frame{Step: -1, Phase: len(scene.Phases) - 1}
	watched := instance.Play(reading, func(shown *frame.Frame) bool {
		later := shown.Phase > last.Phase || shown.Phase == last.Phase && scene.Phases[last.Phase].Repeats
		follows := shown.Step == last.Step && later || shown.Step == last.Step+1 && last.Phase == len(scene.Phases)-1
		if err = checkFrame(scene, shown); !follows {
			err = fmt.Errorf("step %d, phase %d follows step %d, phase %d", shown.Step, shown.Phase, last.Step, last.Phase)
		}
		last = *shown
		return err == nil
	})
	if err == nil && watched.Output != instance.Play(reading, nil).Output {
		return errors.New("watching the run changes its output")
	}
	return err
}

// checkNames asks the prose for a name of everything that a view writes.
func checkNames(t *testing.T, p *problem.Problem) {
	p.Scene().Named(func(key string) text.Entry {
		name := p.Prose()[[2]string{"Scene", key}]
		if (name.EN == "" || name.KO == "") && key != "path" && key != "order" {
			t.Errorf("the prose lacks `%s` under Scene", key)
		}
		return name
	})
}

func checkFrame(scene *frame.Scene, shown *frame.Frame) error {
	switch {
	case len(shown.Layers) != len(scene.Layers):
		return fmt.Errorf("a frame has %d layers, and the scene %d", len(shown.Layers), len(scene.Layers))
	case len(shown.Values) != len(scene.Values):
		return fmt.Errorf("a frame has %d values, and the scene %d", len(shown.Values), len(scene.Values))
	case shown.Rows*shown.Columns > frame.MostCells:
		return fmt.Errorf("a frame of %d by %d needs Scene.Crop", shown.Rows, shown.Columns)
	case len(shown.Path) > 0 && scene.Path.EN == "", len(shown.Order) > 0 && scene.Order.EN == "":
		return errors.New("the prose lacks `path` or `order` under Scene")
	case offBoard(shown, shown.Path...), offBoard(shown, shown.Order...):
		return errors.New("the path or the order leaves the board")
	}
	for i := range scene.Layers {
		if err := checkLayer(scene, shown, i); err != nil {
			return fmt.Errorf("layer %s: %w", scene.Layers[i].ID, err)
		}
	}
	for _, marking := range shown.Markings {
		if marking.Marker < 0 || marking.Marker >= len(scene.Markers) {
			return fmt.Errorf("the scene has no marker %d", marking.Marker)
		}
	}
	for _, event := range shown.Events {
		if words := event.Text.In(text.Korean); words == "" || strings.Contains(words, "{") {
			return fmt.Errorf("event %s reads %q", event.Kind, words)
		}
		if offBoard(shown, event.Cells...) {
			return fmt.Errorf("event %s is off the board", event.Kind)
		}
	}
	return nil
}

func checkLayer(scene *frame.Scene, shown *frame.Frame, index int) error {
	layer, values, length := &scene.Layers[index], shown.Layers[index], shown.Rows*shown.Columns
	switch layer.Role {
	case frame.Things:
		return checkThings(scene, shown, layer, values)
	case frame.Crowd:
		length *= len(scene.Directions)
	}
	if len(values) != length {
		return fmt.Errorf("it has %d values, not %d", len(values), length)
	}
	return nil
}

func checkThings(scene *frame.Scene, shown *frame.Frame, layer *frame.Layer, list []int) error {
	if len(layer.Fields) == 0 || len(list)%(2+len(layer.Fields)) != 0 {
		return fmt.Errorf("its things do not each have %d fields", len(layer.Fields))
	}
	for cell, thing := range layer.EachThing(list) {
		if offBoard(shown, cell) {
			return fmt.Errorf("a thing is off the board, at %v", cell)
		}
		for i, field := range layer.Fields {
			if field.Role == frame.Facing && (thing[i] < 1 || thing[i] > len(scene.Directions)) {
				return fmt.Errorf("a thing faces %d, and directions count from 1 to %d", thing[i], len(scene.Directions))
			}
		}
	}
	return nil
}

func offBoard(shown *frame.Frame, cells ...grid.Point) bool {
	return slices.ContainsFunc(cells, func(cell grid.Point) bool { return !cell.Inside(shown.BoardSize()) })
}
