package problem

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// Parse reads every input in pasted text. The notes say what was skipped or assumed.
func (p *Problem) Parse(data []byte) (instances []Instance, notes []text.Message, err error) {
	return scan.Parse(data, p.Read)
}

// MustParse reads one input that is part of the source code.
func (p *Problem) MustParse(input string) Instance { return MustRead(p.Read, input) }

// MustRead is MustParse for a suite, which cannot refer to the Problem that refers to it.
func MustRead(read func(*scan.Reader) (Instance, error), input string) Instance {
	instances, _, err := scan.Parse([]byte(input), read)
	if err != nil {
		panic(fmt.Sprintf("the built-in input %q is broken: %v", input, err))
	}
	return instances[0]
}

// FixedCases returns the samples and then the suite.
func (p *Problem) FixedCases() []Case {
	var cases []Case
	for i, sample := range p.Samples() {
		cases = append(cases, Case{Name: "sample-" + strconv.Itoa(i+1), Instance: p.MustParse(sample)})
	}
	return append(cases, p.Suite()...)
}

// ShapeNames lists the names of the shapes.
func (p *Problem) ShapeNames() []string {
	names := make([]string, len(p.Shapes))
	for i, shape := range p.Shapes {
		names[i] = shape.Name
	}
	return names
}

// Shape finds a shape by name.
func (p *Problem) Shape(name string) (*Shape, error) {
	index, err := Choose(msgShape, name, p.ShapeNames())
	if err != nil {
		return nil, err
	}
	return &p.Shapes[index], nil
}

// MisreadingIDs lists the ids of the misreadings.
func (p *Problem) MisreadingIDs() []string {
	ids := make([]string, len(p.Misreadings))
	for i := range p.Misreadings {
		ids[i] = p.Misreadings[i].ID
	}
	return ids
}

// Misreading finds a misreading by id.
func (p *Problem) Misreading(id string) (*Misreading, error) {
	index, err := Choose(msgMisreading, id, p.MisreadingIDs())
	if err != nil {
		return nil, err
	}
	return &p.Misreadings[index], nil
}

// NewRand returns the generator for one stream of a seed. It gives the same numbers on every OS.
func NewRand(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// Between draws a number from low to high, both included.
func Between(rng *rand.Rand, low, high int) int { return low + rng.IntN(high-low+1) }

var (
	msgShape      = text.Entry{EN: "shape", KO: "입력 유형"}
	msgMisreading = text.Entry{EN: "misreading", KO: "규칙 오해"}
)
