package problem

import (
	"context"
	"slices"
	"strings"

	"sangeo/internal/format"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A Folder is what a problem has in place of Files and Examples when package folder has read it.
type Folder struct {
	Path string // as the user wrote it

	Format    *format.Format // nil where inputs are plain text
	Drafted   bool           // the format is our reading of a generator's output
	Validated bool           // a validator passes every input that is judged
	Guessed   bool           // all generated inputs keep within ranges that were guessed

	Inputs  []FolderInput // the samples first
	Samples int
	NoInput bool     // the problem has no input, so one run judges it whole
	Small   []string // small outputs of its generators, for shrinking to start from

	References     []string // their paths
	SeveralAnswers bool     // an input may have more than one right output
	Tolerance      float64  // the absolute or relative error allowed in decimals, or 0

	Programs Programs       // nil until they have been built
	Notes    []text.Message // what was passed over, and what more files would allow
}

// A FolderInput is a fixed input, named for its file.
type FolderInput struct {
	Name, Text string
	Heavy      bool
	Instance   *Instance // in place of Text, for one that the format made
}

// Programs are a folder's own programs, ready to run. The references are the problem's Oracle.
type Programs interface {
	// Validate returns a *Skip for an input that the validator rejects.
	Validate(ctx context.Context, input string) error
	// Compare judges an output that is not the expected one. It returns a *Skip where nobody can tell.
	Compare(ctx context.Context, input, expected string, output []byte) (Comparison, error)
	// Assumption says what a failure on a valid input would rest on, if on anything unproven. Other
	// values than the expected ones need more proof than a crash or a time-out does.
	Assumption(in *Instance, otherValues bool) (sentence text.Message, unproven bool)
	// Strains reports whether the references themselves came near the limits on an input.
	Strains(input string) bool
	// Redraft reads an input that the drafted format does not allow by a wider draft, or returns nil.
	Redraft(input string) *format.Input
}

// A Skip is the error for an input that must not count for or against a program.
type Skip struct {
	text.Message
	Invalid  bool // it is no input of this problem; otherwise, nobody knows its answer
	OfOutput bool // the program's output is not the expected one, and nobody can tell whether it is right too
}

// Argument is how a command line names the problem.
func (p *Problem) Argument() string {
	if p.Folder != nil {
		return p.Folder.Path
	}
	return p.ID
}

// InstanceOf wraps text that comes from the folder itself, and so needs no format's approval. It has
// Values only if the format reads it as it stands.
func (p *Problem) InstanceOf(input string) *Instance {
	in := &Instance{problem: p, asGiven: true}
	in.text.get(func() string { return input })
	_ = in.violations.get(func() format.Violations { return nil })
	if f := p.Format(); f != nil {
		source := scan.NewReader([]byte(input), 1, f.Alphabet())
		if values, found, err := f.Read(source); err == nil && !found.NoAnswer() && sameLines(values.String(), input) {
			in.Values = values
		}
	}
	return in
}

// Assumption says what a failure on this valid input would rest on, if on anything unproven.
func (in *Instance) Assumption(otherValues bool) (sentence text.Message, unproven bool) {
	if folder := in.problem.Folder; folder != nil && folder.Programs != nil {
		return folder.Programs.Assumption(in, otherValues)
	}
	return sentence, false
}

// IsKnownLegal reports whether the judge could give this valid input, beyond anyone's guess.
func (in *Instance) IsKnownLegal() bool {
	_, unproven := in.Assumption(false)
	return !unproven
}

// valuesToShrink is nil for an input that no format reads.
func (in *Instance) valuesToShrink() *format.Input {
	if folder := in.problem.Folder; in.asGiven && folder.Drafted && (in.Values == nil || in.Values.Violations() != nil) {
		return folder.Programs.Redraft(in.String())
	}
	return in.Values
}

// Adopt takes over an input that was read before the folder was built, or changed. It returns nil
// for one that the format made, and would no longer allow.
func (p *Problem) Adopt(other *Instance) *Instance {
	in := p.InstanceOf(other.String())
	if in.asGiven = other.asGiven; other.asGiven || !p.HasWrittenFormat() {
		return in
	} else if in.Values == nil || in.Values.Violations() != nil {
		return nil
	}
	return p.NewInstance(in.Values)
}

func sameLines(a, b string) bool {
	lines := func(content string) []string { return strings.Split(strings.TrimSpace(content), "\n") }
	return a == b || slices.EqualFunc(lines(a), lines(b), SameTokens)
}

// HasWrittenFormat reports whether the problem has a format.txt.
func (p *Problem) HasWrittenFormat() bool {
	return p.Folder == nil || p.Folder.Format != nil && !p.Folder.Drafted
}

// parsePlain takes a paste as one input. A drafted format may help to leave out headings, but it
// refuses nothing.
func (p *Problem) parsePlain(data []byte) ([]*Instance, []text.Message, error) {
	if f := p.Format(); f != nil {
		if found, notes, err := scan.Parse(data, f.Alphabet(), p.read); err == nil && len(found) == 1 {
			return []*Instance{p.InstanceOf(found[0].String())}, notes, nil
		}
	}
	input, err := PlainText(data)
	if err != nil {
		return nil, nil, err
	}
	return []*Instance{p.InstanceOf(strings.TrimLeft(WithoutTrailingSpaces(input), "\n"))}, nil, nil
}

// PlainText decodes an input or an answer, and ends it with one line break.
func PlainText(data []byte) (string, error) {
	content, err := scan.Decode(data)
	if content = strings.TrimRight(content, "\n"); content != "" {
		content += "\n"
	}
	return content, err
}

// WithoutTrailingSpaces removes what copying from a page adds to lines, and a validator rejects.
func WithoutTrailingSpaces(input string) string {
	lines := strings.Split(input, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\u00a0")
	}
	return strings.Join(lines, "\n")
}

func (p *Problem) folderCases() (cases []Case) {
	for _, input := range p.Folder.Inputs {
		in := input.Instance
		if in == nil {
			in = p.InstanceOf(input.Text)
		}
		cases = append(cases, Case{Name: input.Name, Instance: in, Heavy: input.Heavy})
	}
	return cases
}

func (f *Folder) samples() (samples []string) {
	for _, input := range f.Inputs[:f.Samples] {
		samples = append(samples, input.Text)
	}
	return samples
}

// ForgetAnswers has the Oracle asked anew about every input.
func (p *Problem) ForgetAnswers() { p.loaded.oracleCache.Clear() }
