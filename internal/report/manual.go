package report

import (
	"context"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Rules state a problem.
type Rules struct {
	Title    string    `json:"title"`
	Judge    string    `json:"-"`
	Link     string    `json:"link"`
	Sections []Section `json:"sections"`
	Samples  []Sample  `json:"samples"`
	Example  string    `json:"example"` // the first sample, worked through
}

// A Section is a part of a problem's prose.
type Section struct {
	Heading string `json:"heading"`
	Code    string `json:"code,omitempty"`
	Prose   string `json:"prose"`
}

// A Sample is an input with its answer.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// Rules words a problem that has a manual.
func (r Reader) Rules(p *problem.Problem) Rules {
	manual, sample := p.Manual(), p.Samples()[0]
	rules := r.section(headingRules, manual.Rules)
	if p.Retold.KO != "" {
		rules.Prose += "\n" + r.word(msgRetold.With("title", p.Retold.KO))
	}
	return Rules{
		Title: r.title(p), Judge: r.word(p.Judge.Name), Link: p.Link,
		Sections: []Section{rules, r.input(p), r.section(HeadingOutput, manual.Output), r.limits(p)},
		Samples:  []Sample{{sample, p.MustParse(sample).Solve()}}, Example: r.word(manual.Example),
	}
}

// FolderRules shows only what a problem folder stores. The reader knows the folder by path.
func (r Reader) FolderRules(ctx context.Context, p *problem.Problem, path string) Rules {
	const mostSamples = 3
	doc := Rules{Title: r.word(p.Title), Link: p.Link, Samples: []Sample{}}
	doc.Sections = []Section{r.section(headingProblemFolder, msgFolderHasNoRules.With("path", path))}
	if p.Format() != nil {
		doc.Sections = append(doc.Sections, r.input(p), r.limits(p))
	}
	samples := p.Samples()
	for _, input := range samples[:min(len(samples), mostSamples)] {
		output, _ := p.InstanceOf(input).Answer(ctx, problem.SolveOptions{})
		doc.Samples = append(doc.Samples, Sample{input, output})
	}
	return doc
}

// An Approach teaches how to solve a problem, without code.
type Approach struct {
	Title    string       `json:"-"`
	Sections []Section    `json:"sections"`
	Pitfalls []Misreading `json:"pitfalls"`
}

// Approach words a problem that has a manual.
func (r Reader) Approach(p *problem.Problem) Approach {
	m := p.Manual()
	sections := []Section{r.section(headingApproach, m.Approach), r.section(headingData, m.Data), r.section(headingCost, m.Cost), r.section(headingTooSlow, m.TooSlow)}
	doc := Approach{r.title(p), slices.DeleteFunc(sections, func(s Section) bool { return s.Prose == "" }), []Misreading{}}
	for _, misreading := range p.Misreadings() {
		doc.Pitfalls = append(doc.Pitfalls, r.pitfall(&misreading))
	}
	return doc
}

func (r Reader) title(p *problem.Problem) string { return p.ID + " " + p.FullTitle(r.Language) }

func (r Reader) section(heading text.Entry, prose any) Section {
	return Section{Heading: r.word(heading), Prose: r.word(prose)}
}

func (r Reader) input(p *problem.Problem) Section {
	return Section{r.word(HeadingInput), strings.Join(p.Format().LayoutLines(), "\n"), r.word(p.Manual().Names)}
}

// limits lists a problem's constraints, time and memory.
func (r Reader) limits(p *problem.Problem) Section {
	items := r.words(p.Format().Constraints())
	if valid := p.Manual().Valid.In(r.Language); valid != "" {
		items = append(items, strings.TrimPrefix(valid, "- "))
	}
	limits := msgLimits
	if p.Limits.Assumed {
		limits = msgLimitsAssumed
	} else if p.Limits.NoExtraTime {
		limits = msgLimitsNoExtraTime
	}
	items = append(items, limits.With("seconds", p.Limits.Time.Seconds(), "megabytes", p.Limits.MemoryMB).In(r.Language))
	if p.Limits.ExtraTimeAssumed {
		items = append(items, msgExtraTimeAssumed.In(r.Language))
	}
	if hard := p.Format().HardLimits(); hard != nil && r.HasFlags {
		items = append(items, r.word(msgHardLimits.With("limits", hard)))
	}
	return r.section(headingLimits, "- "+strings.Join(items, "\n- "))
}

// The headings of a problem's rules and pitfalls.
var (
	HeadingInput    = text.Entry{EN: "Input", KO: "입력"}
	HeadingOutput   = text.Entry{EN: "Output", KO: "출력"}
	HeadingExample  = text.Entry{EN: "Worked example", KO: "예제 풀이"}
	HeadingPitfalls = text.Entry{EN: "Pitfalls", KO: "자주 하는 실수"}
)

var (
	headingRules         = text.Entry{EN: "Rules", KO: "규칙"}
	headingLimits        = text.Entry{EN: "Limits", KO: "제한"}
	headingProblemFolder = text.Entry{EN: "A problem folder", KO: "문제 폴더"}
	msgFolderHasNoRules  = text.Entry{
		EN: "Your program is judged by the files in `{path}`. Read the rules in the problem's own statement.",
		KO: "`{path}` 폴더에 있는 파일로 채점합니다. 규칙은 문제 원문에서 읽어 주세요.",
	}
	msgHardLimits = text.Entry{EN: "solve also answers inputs past those bounds: {limits}", KO: "solve는 제한을 벗어난 입력도 이 범위까지 풉니다: {limits}"}

	headingApproach  = text.Entry{EN: "Approach", KO: "접근 방법"}
	headingData      = text.Entry{EN: "Data to keep", KO: "저장할 것"}
	headingCost      = text.Entry{EN: "Cost", KO: "시간 복잡도"}
	headingTooSlow   = text.Entry{EN: "If it is too slow", KO: "시간 초과가 난다면"}
	msgLimits        = text.Entry{EN: "{seconds} s and {megabytes} MB for C++", KO: "C++ 기준 {seconds}초, {megabytes} MB"}
	msgLimitsAssumed = text.Entry{
		EN: "{seconds} s and {megabytes} MB for C++ are assumed: the judge's own limits are not known",
		KO: "C++ 기준 {seconds}초, {megabytes} MB로 가정합니다. 실제 제한은 확인되지 않았습니다",
	}
	msgLimitsNoExtraTime = text.Entry{
		EN: "{seconds} s in every language, with no extra time, and {megabytes} MB for C++",
		KO: "모든 언어가 {seconds}초(추가 시간 없음), 메모리는 C++ 기준 {megabytes} MB",
	}
	msgRetold = text.Entry{
		EN: "Codetree's {title} has the same rules and input, under other names. The limits and tests here are Baekjoon's.",
		KO: "코드트리의 {title}{은/는} 등장하는 이름만 다르고 규칙과 입력이 같습니다. 여기의 시간 제한과 테스트는 백준 기준입니다.",
	}
	msgExtraTimeAssumed = text.Entry{
		EN: "slower languages are assumed to get the usual extra time",
		KO: "느린 언어에는 일반적인 추가 시간이 있다고 가정합니다",
	}
)
