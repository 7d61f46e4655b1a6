package format_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"sangeo/internal/format"
	"sangeo/internal/scan"
)

var scales = []format.Scale{format.Tiny, format.Light, format.Largest}

// A stored is a format of testdata/stored, with its inputs.
type stored struct {
	name, source string
	inputs       []txtar.File
}

func storedFormats(t testing.TB) (all []stored) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/stored/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, stored{strings.TrimSuffix(filepath.Base(path), ".txtar"), string(archive.Files[0].Data), archive.Files[1:]})
	}
	if all == nil {
		t.Fatal("no stored formats")
	}
	return all
}

func eachStored(t *testing.T, test func(t *testing.T, s stored, f *format.Format)) {
	t.Helper()
	for _, s := range storedFormats(t) {
		t.Run(s.name, func(t *testing.T) { test(t, s, parse(t, s.source)) })
	}
}

func parse(t testing.TB, source string) *format.Format {
	t.Helper()
	f, err := format.Parse(source, nil)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, source)
	}
	return f
}

type reading struct {
	*format.Input
	broken format.Violations
}

// paste reads text as the commands do.
func paste(f *format.Format, input string) ([]reading, error) {
	readings, _, err := scan.Parse([]byte(input), f.Alphabet(), func(source *scan.Reader) (reading, error) {
		in, broken, err := f.Read(source)
		return reading{in, broken}, err
	})
	return readings, err
}

func read(t testing.TB, f *format.Format, input string) reading {
	t.Helper()
	readings, err := paste(f, input)
	if err != nil || len(readings) != 1 {
		t.Fatalf("%d inputs, %v, in:\n%.500s", len(readings), err, input)
	}
	return readings[0]
}

// requireSound checks that an input is valid, and is the same once printed and read.
func requireSound(t testing.TB, f *format.Format, in *format.Input) {
	t.Helper()
	printed := in.String()
	again, broken, err := f.Read(scan.NewReader([]byte(printed), 1, f.Alphabet()))
	if err != nil || broken != nil || in.Violations() != nil || again.String() != printed {
		t.Fatalf("%v %v %v in:\n%.500s", err, broken, in.Violations(), printed)
	}
}

func draws(t testing.TB, f *format.Format, scale format.Scale, count int) (inputs []*format.Input) {
	t.Helper()
	generator, err := f.Generator(scale, "")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range count {
		in, err := generator.Draw(rand.New(rand.NewPCG(uint64(seed), 7)))
		if err != nil {
			t.Fatalf("scale %d, seed %d: %v", scale, seed, err)
		}
		inputs = append(inputs, in)
	}
	return inputs
}

// shrink takes each smaller input that still fails, until there is none.
func shrink(in *format.Input, fails func(*format.Input) bool) *format.Input {
	for smaller := range in.Smaller() {
		if slices.Compare(smaller.Rank(), in.Rank()) < 0 && fails(smaller) {
			return shrink(smaller, fails)
		}
	}
	return in
}
