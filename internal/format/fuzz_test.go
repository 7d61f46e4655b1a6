package format_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"sangeo/internal/format"
	"sangeo/internal/text"
)

// FuzzFormat does everything with whatever the parser accepts.
func FuzzFormat(fuzz *testing.F) {
	for _, s := range storedFormats(fuzz) {
		fuzz.Add(s.source, string(s.inputs[0].Data))
	}
	fuzz.Fuzz(exercise)
}

func exercise(t *testing.T, source, input string) {
	f, err := format.Parse(source, nil)
	if err != nil {
		if mistake, _ := errors.AsType[*format.Mistake](err); mistake == nil || mistake.Line < 1 || mistake.Example == "" {
			t.Fatalf("%#v is no whole mistake", err)
		}
		return
	}
	text.All(f.Constraints(), text.Korean)
	f.Validator("")
	_ = f.CheckSample("sample", input)
	readings, _ := paste(f, input)
	var inputs []*format.Input
	for _, r := range readings[:min(len(readings), 1)] {
		inputs = append(inputs, r.Cases()[0])
	}
	if generator, err := f.Generator(format.Tiny, ""); err == nil {
		if in, err := generator.Draw(rand.New(rand.NewPCG(uint64(len(input)), 0))); err == nil {
			requireSound(t, f, in)
			inputs = append(inputs, in)
		}
	}
	for _, in := range inputs {
		in.Facts()
		tried := 0
		for smaller := range in.Smaller() {
			if requireSound(t, f, smaller); tried > 20 || in.Size() > 10_000 {
				break
			}
			tried++
		}
	}
}
