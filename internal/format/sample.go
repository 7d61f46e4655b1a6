package format

import (
	"strings"

	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// CheckSample holds a format to an input that the judge itself gives, so where the two disagree the
// format is at fault. The error is a *Mistake. A guess that the sample breaks counts too.
func (f *Format) CheckSample(name, input string) error {
	source := scan.NewReader([]byte(input), 1, scan.Alphabet{Negative: true})
	r := f.newReader(source)
	r.onRule = func(c *constraint) {
		r.collect(c, &r.found)
		r.stopped = r.found != nil
	}
	misfit := func(line int, why text.Phrase, example string) error {
		return &Mistake{line, msgSampleMisfit.With("name", name, "why", why), example}
	}
	if r.walk(f.Layout); r.found != nil {
		broken := r.found[0]
		return misfit(broken.constraint.line, broken.Message(), r.widened(broken))
	}
	line := f.Variables[len(f.Variables)-1].line
	if r.finish(); r.err == nil && !source.AtEnd() {
		return misfit(line, msgLeftOver.With("line", source.LineAhead()), "M lines: r c")
	}
	if r.err == nil {
		return nil
	}
	if r.lastLine != nil {
		line = r.lastLine.variables[0].line
	}
	return &Mistake{line, msgSampleMisfit.With("name", name, "why", r.err), "N M K\nboard[N][M]\nmaze[N][M] packed"}
}

// widened writes a range that takes in the value at fault.
func (in *Input) widened(broken Violation) string {
	v := broken.variable
	if broken.index < 0 || v.Symbols != nil {
		return v.exampleRange()
	}
	value := in.values[v.index][broken.index]
	if rule, isList := broken.constraint.rule.(*listed); isList {
		tokens := []string{v.Name, "in"}
		for _, allowed := range rule.values {
			tokens = append(tokens, v.token(allowed))
		}
		return strings.Join(append(tokens, v.token(value)), " ")
	}
	return v.token(min(v.Least, value)) + " <= " + v.Name + " <= " + v.token(max(v.Most, value))
}
