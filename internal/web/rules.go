package web

import (
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

type problemPage struct {
	Key        string    `json:"key"`
	Title      string    `json:"title"`
	Link       string    `json:"link"`
	IsFolder   bool      `json:"is_folder"`
	HasStarter bool      `json:"has_starter"`
	JavaFile   string    `json:"java_file"`
	Sections   []section `json:"sections"`
	Samples    []sample  `json:"samples"`
	Example    string    `json:"example"`
	Replay     string    `json:"replay"`
	Fault      string    `json:"fault"` // of a folder, which still opens so that its format can be mended
}

type section struct {
	Heading string `json:"heading"`
	Prose   string `json:"prose"`
	Code    string `json:"code,omitempty"`
}

type sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

func (c *call) rules() error {
	page := problemPage{Key: c.Problem, IsFolder: strings.HasPrefix(c.Problem, folderMark), JavaFile: "Main.java", Sections: []section{}, Samples: []sample{}}
	p, err := c.problem()
	if err != nil {
		dir, refused := c.problemFolder()
		if !page.IsFolder || refused != nil {
			return err
		}
		page.Title, page.Fault = filepath.Base(dir), c.word(err)
		return c.reply(page)
	}
	page.Link, page.HasStarter, page.JavaFile = p.Link, p.Format() != nil, workbench.SourceName(p, "java")
	if page.IsFolder {
		c.describeFolder(&page, p)
	} else {
		c.describeBuiltIn(&page, p)
	}
	return c.reply(page)
}

func (c *call) describeBuiltIn(page *problemPage, p *problem.Problem) {
	manual, example := p.Manual(), p.MustParse(p.Samples()[0])
	page.Key, page.Title, page.Example = p.ID, p.ID+" "+p.FullTitle(c.language), c.word(manual.Example)
	page.Sections = []section{
		{Heading: c.word(workbench.HeadingRules), Prose: c.word(manual.Rules)},
		{Heading: c.word(workbench.HeadingInput), Prose: c.word(manual.Names), Code: strings.Join(p.Format().LayoutLines(), "\n")},
		{Heading: c.word(workbench.HeadingOutput), Prose: c.word(manual.Output)},
		{Heading: c.word(workbench.HeadingLimits), Prose: workbench.Limits(p, c.language)},
	}
	page.Samples = []sample{{example.String(), example.Solve()}}
	if trace, err := workbench.Trace(workbench.TraceRequest{Problem: p, Inputs: []*problem.Instance{example}}); err == nil {
		page.Replay = c.offerTrace(trace, "")
	}
}

// describeFolder shows only what the folder stores.
func (c *call) describeFolder(page *problemPage, p *problem.Problem) {
	const mostSamples = 3
	page.Title = c.word(p.Title)
	page.Sections = []section{{Heading: c.word(headingFolder), Prose: c.word(msgFolderHasNoRules.With("path", strings.TrimPrefix(c.Problem, folderMark)))}}
	if p.Format() != nil {
		page.Sections = append(page.Sections,
			section{Heading: c.word(workbench.HeadingInput), Code: strings.Join(p.Format().LayoutLines(), "\n")},
			section{Heading: c.word(workbench.HeadingLimits), Prose: workbench.Limits(p, c.language)})
	}
	samples := p.Samples()
	for _, input := range samples[:min(len(samples), mostSamples)] {
		output, _ := p.InstanceOf(input).Answer(c.ctx, problem.SolveOptions{})
		page.Samples = append(page.Samples, sample{input, output})
	}
}

func (c *call) offerTrace(trace *workbench.TraceResult, name string) string {
	options := view.PageOptions{Language: c.language, Step: view.EveryStep, Name: name}
	return c.offerReplay(func() (string, error) {
		page, err := trace.Page(options)
		return string(page), err
	})
}

func (c *call) approach() error {
	p, err := c.options.Problems.Find(c.Problem)
	if err != nil {
		return err
	}
	sections, pitfalls := []section{}, []misreading{}
	for _, part := range workbench.Approach(p) {
		sections = append(sections, section{Heading: c.word(part.Heading), Prose: c.word(part.Prose)})
	}
	for _, pitfall := range p.Misreadings() {
		pitfall.Caveat = text.Entry{} // it is about a diagnosis
		pitfalls = append(pitfalls, c.misreadings(&pitfall)...)
	}
	return c.reply(map[string]any{"sections": sections, "pitfalls": pitfalls})
}

func (c *call) solution() error {
	p, err := c.options.Problems.Find(c.Problem)
	if err == nil {
		err = c.checkSuffix()
	}
	if err != nil {
		return err
	}
	source, err := p.Source("solution."+c.Suffix, c.language)
	if err != nil {
		return err
	}
	return c.reply(source)
}

func (c *call) checkSuffix() error {
	if !slices.Contains([]string{"cpp", "java", "py"}, c.Suffix) {
		return msgNotSource.With("path", "."+c.Suffix)
	}
	return nil
}

var (
	headingFolder       = text.Entry{EN: "A problem folder", KO: "문제 폴더"}
	msgFolderHasNoRules = text.Entry{
		EN: "Your program is judged by the files in `{path}`. Read the rules in the problem's own statement.",
		KO: "`{path}` 폴더에 있는 파일로 채점합니다. 규칙은 문제 원문에서 읽어 주세요.",
	}
)
