package problem

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

// A Case is one named input.
type Case struct {
	Name     string // lower-case words and hyphens, unique in the suite: it becomes a file name. A folder's is its file's
	Instance *Instance
	Heavy    bool // it tests time or memory, so it runs cold, after the light ones
}

// Samples returns the examples in the judge's exact form. The manual works through the first.
func (p *Problem) Samples() (samples []string) {
	if p.Folder != nil {
		return p.Folder.samples()
	}
	for p.Examples != nil {
		data, err := fs.ReadFile(p.Examples, "example-"+strconv.Itoa(len(samples)+1)+".in")
		if err != nil {
			break
		}
		samples = append(samples, string(data))
	}
	return samples
}

// FixedCases returns the samples and then the suite.
//
// In suite.txt each input follows a line "-- NAME --" or "-- NAME heavy --". One that would be too
// large to store is generated: "-- NAME heavy SHAPE SEED --".
func (p *Problem) FixedCases() []Case {
	return slices.Clone(p.loaded.fixed.get(func() (cases []Case) {
		if p.Folder != nil {
			return p.folderCases()
		}
		for i, sample := range p.Samples() {
			cases = append(cases, Case{Name: "sample-" + strconv.Itoa(i+1), Instance: p.MustParse(sample)})
		}
		for _, entry := range strings.Split("\n"+p.file("suite.txt"), "\n-- ")[1:] {
			heading, input, _ := strings.Cut(entry, " --")
			cases = append(cases, p.suiteCase(strings.Fields(heading), input))
		}
		return cases
	}))
}

func (p *Problem) suiteCase(heading []string, input string) Case {
	fixed := Case{Name: heading[0], Heavy: len(heading) > 1}
	if len(heading) < 4 {
		fixed.Instance = p.MustParse(input)
		return fixed
	}
	seed, _ := strconv.ParseUint(heading[3], 10, 64)
	shape, err := p.Shape(heading[2])
	if err == nil {
		fixed.Instance, err = p.Draw(shape, NewRand(seed, 0))
	}
	if err != nil {
		panic(fmt.Sprintf("%s: suite.txt: %s: %v", p.ID, fixed.Name, err))
	}
	return fixed
}
