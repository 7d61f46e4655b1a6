package problemtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func checkFrames(t *testing.T, p *problem.Problem, suite []problem.Case) {
	const mostInputs = 25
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
		follows := shown.Step == last.Step && shown.Phase > last.Phase || shown.Step == last.Step+1 && last.Phase == len(scene.Phases)-1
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

func checkFrame(scene *frame.Scene, shown *frame.Frame) error {
	if len(shown.Layers) != len(scene.Layers) {
		return fmt.Errorf("a frame has %d layers, and the scene %d", len(shown.Layers), len(scene.Layers))
	}
	for i, layer := range scene.Layers {
		length := shown.Rows * shown.Columns
		if layer.Role == frame.Crowd {
			length *= len(scene.Directions)
		}
		if len(shown.Layers[i]) != length {
			return fmt.Errorf("layer %s has %d values, not %d", layer.ID, len(shown.Layers[i]), length)
		}
	}
	for _, event := range shown.Events {
		if words := event.Text.In(text.Korean); words == "" || strings.Contains(words, "{") {
			return fmt.Errorf("event %s reads %q", event.Kind, words)
		}
		for _, cell := range event.Cells {
			if !cell.Inside(shown.Rows, shown.Columns) {
				return fmt.Errorf("event %s is off the board", event.Kind)
			}
		}
	}
	return nil
}
