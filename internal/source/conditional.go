package source

import "strings"

// truth has a third value for conditions that only the compiler can settle; both branches of
// those are kept.
type truth int

const (
	no truth = iota - 1
	unknown
	yes
)

// A branch is the state of one open #if.
type branch struct {
	active, taken truth
}

type preprocessor struct {
	defined map[string]bool
	open    []branch
}

// dropInactive removes the tokens that #if and its kin hide when ONLINE_JUDGE is defined.
func dropInactive(tokens Tokens) (kept Tokens) {
	p := preprocessor{defined: map[string]bool{"ONLINE_JUDGE": true, "BOJ": true}}
	for start, end := 0, 0; start < len(tokens); start = end {
		for end < len(tokens) && tokens[end].Line == tokens[start].Line {
			end++
		}
		line := tokens[start:end]
		if line.At(0) == "#" && len(line) > 1 {
			p.obey(line.At(1), line[2:])
		}
		for i := range line {
			line[i].Conditional = len(p.open) > 0
		}
		if p.active() {
			kept = append(kept, line...)
		}
	}
	return kept
}

func (p *preprocessor) active() bool {
	for _, branch := range p.open {
		if branch.active == no {
			return false
		}
	}
	return true
}

func (p *preprocessor) obey(directive string, rest Tokens) {
	last := len(p.open) - 1
	switch {
	case directive == "if", directive == "ifdef":
		p.open = append(p.open, branch{p.evaluate(rest), p.evaluate(rest)})
	case directive == "ifndef":
		p.open = append(p.open, branch{-p.evaluate(rest), -p.evaluate(rest)})
	case directive == "elif" && last >= 0:
		value := p.evaluate(rest)
		p.open[last] = branch{min(-p.open[last].taken, value), max(p.open[last].taken, value)}
	case directive == "else" && last >= 0:
		p.open[last].active = -p.open[last].taken
	case directive == "endif" && last >= 0:
		p.open = p.open[:last]
	case directive == "define" && p.active():
		p.defined[rest.At(0)] = true
	}
}

// cut splits at the first doubled mark, such as &&, outside brackets.
func (t Tokens) cut(mark string) (left, right Tokens, found bool) {
	for i := 0; i < len(t); i++ {
		if t.At(i) == "(" {
			i = t.closing(i)
		} else if t.At(i) == mark && t.At(i+1) == mark {
			return t[:i], t[i+2:], true
		}
	}
	return nil, nil, false
}

func (p *preprocessor) evaluate(condition Tokens) truth {
	if left, right, found := condition.cut("|"); found {
		return max(p.evaluate(left), p.evaluate(right))
	}
	if left, right, found := condition.cut("&"); found {
		return min(p.evaluate(left), p.evaluate(right))
	}
	switch name := condition.At(0); {
	case name == "!" && len(condition) <= 5:
		return -p.evaluate(condition[1:])
	case name == "defined":
		return p.evaluate(condition[1:])
	case name == "(" && condition.closing(0) == len(condition)-1:
		return p.evaluate(condition[1 : len(condition)-1])
	case len(condition) != 1:
		return unknown
	case name == "1", name == "ONLINE_JUDGE", name == "BOJ":
		return yes
	case p.defined[name]: // perhaps as 0
		return unknown
	case name == "0", name == "_DEBUG":
		return no
	case strings.HasPrefix(name, "_"), name == "WIN32", name == "linux", name == "true", name[0] <= '9':
		return unknown
	}
	return no
}
