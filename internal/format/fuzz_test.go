package format_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"sangeo/internal/format"
	"sangeo/internal/format/notation"
	"sangeo/internal/format/validator"
	"sangeo/internal/text"
)

// FuzzFormat does everything with whatever the parser accepts.
func FuzzFormat(fuzz *testing.F) {
	for _, s := range storedFormats(fuzz) {
		fuzz.Add(s.source, string(s.inputs[0].Data))
	}
	fuzz.Add("T\nT cases:\n  empty line\n\n1 <= T <= 3", "")
	fuzz.Fuzz(exercise)
}

func exercise(t *testing.T, source, input string) {
	f, err := format.Parse(source, nil)
	if err != nil {
		if mistake, _ := errors.AsType[*notation.Mistake](err); mistake == nil || mistake.Line < 1 || mistake.Example == "" {
			t.Fatalf("%#v is no whole mistake", err)
		}
		return
	}
	text.All(f.Constraints(), text.Korean)
	validator.Python(f.Spec, "")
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

var mutants = flag.Int("mutants", 500, "how many changed formats TestChangedFormats tries")

// Changes of whole words and lines keep far more formats acceptable than a fuzzer's changes of bytes.
func TestChangedFormats(t *testing.T) {
	all, pieces := storedFormats(t), regexp.MustCompile(`[\pL\d]+|[<>!]=|\.\.|(?s:.)`)
	spare := strings.Fields("0 1 -1 2 3 10^18 N M a b = != < >= + - * / ^ [] [N] [2] packed guess hard soft distinct different increasing sum count len")
	for seed := range *mutants {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		s := all[rng.IntN(len(all))]
		source := s.source
		for range 1 + rng.IntN(3) {
			words := pieces.FindAllString(source, -1)
			at, other := rng.IntN(len(words)), words[rng.IntN(len(words))]
			switch lines := strings.Split(source, "\n"); rng.IntN(5) {
			case 0:
				words[at] = spare[rng.IntN(len(spare))]
			case 1: // another format's line
				borrowed := strings.Split(all[rng.IntN(len(all))].source, "\n")
				words = []string{strings.Join(slices.Insert(lines, rng.IntN(len(lines)), borrowed[rng.IntN(len(borrowed))]), "\n")}
			default: // a word for one of its kind
				for kindOf(other) != kindOf(words[at]) {
					other = words[rng.IntN(len(words))]
				}
				words[at] = other
			}
			source = strings.Join(words, "")
		}
		t.Run("", func(t *testing.T) {
			t.Cleanup(func() {
				if t.Failed() {
					t.Log(source)
				}
			})
			exercise(t, source, string(s.inputs[rng.IntN(len(s.inputs))].Data))
		})
	}
}

func kindOf(word string) [2]bool {
	first, _ := utf8.DecodeRuneInString(word)
	return [2]bool{unicode.IsLetter(first), unicode.IsDigit(first)}
}
