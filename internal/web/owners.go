package web

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A choice is a source that the page offers for one problem.
type choice struct {
	workbench.FoundSource
	IsOwn    bool   `json:"is_own"`
	Question string `json:"question"` // to ask before it is checked, if any
}

// sources lists this problem's sources first. Checking any other may be a slip of the hand.
func (c *call) sources() error {
	const most = 5000
	found, isWhole := workbench.FindSources(c.ctx, c.folder.root.FS())
	verdicts := c.folder.verdicts()
	checkedFor := map[string]string{}
	for _, one := range verdicts {
		checkedFor[one.Source] = one.Problem
	}
	hasPass := lastByProblem(verdicts)[c.Problem].Verdict == check.Passed
	own, others := []choice{}, []choice{}
	for _, source := range found {
		offered := choice{FoundSource: source}
		switch owner := c.ownerOf(source, checkedFor[source.Path]); {
		case owner == shortName(c.Problem) || checkedFor[source.Path] == c.Problem:
			offered.IsOwn = true
			own = append(own, offered)
			continue
		case owner != "":
			offered.Question = c.word(askOthersFile.With("path", source.Path, "problem", owner))
		case hasPass:
			offered.Question = c.word(askOverPass.With("path", source.Path))
		}
		others = append(others, offered)
	}
	choices := slices.Concat(own, others)
	_ = c.reply(append([]choice{}, choices[:min(len(choices), most)]...))
	if len(choices) > most {
		c.notify(msgSourcesCut.With("limit", most, "count", len(choices)))
	} else if !isWhole {
		c.notify(msgSearchCut.With("limit", workbench.MostFolders))
	}
	return nil
}

// ownerOf returns the short name of the problem that a source was written for, or "" if nothing tells.
func (c *call) ownerOf(source workbench.FoundSource, checkedFor string) string {
	if parts := strings.Split(source.Path, "/"); len(parts) > 2 && parts[0] == codeFolder && c.isProblemName(parts[1]) {
		return parts[1]
	} else if source.Folder != "" {
		return shortName(source.Folder)
	} else if checkedFor != "" {
		return shortName(checkedFor)
	}
	numbers := strings.FieldsFunc(source.Path, func(r rune) bool { return !unicode.IsDigit(r) })
	for _, p := range c.options.Problems {
		if slices.Contains(numbers, p.ID) { // as in boj19237.py
			return p.ID
		}
	}
	return ""
}

// isProblemName tells the folders that the page made under code/ from the user's own.
func (c *call) isProblemName(name string) bool {
	_, err := c.folder.stat(path.Join(problemsFolder, name))
	return err == nil || name == shortName(c.Problem) || slices.ContainsFunc(c.options.Problems, func(p *problem.Problem) bool { return p.ID == name })
}

// shortName is a problem's id, or the name of its folder.
func shortName(key string) string { return path.Base(key) }

var (
	askOthersFile = text.Entry{
		EN: "{path} seems to be for another problem, {problem}. Check it here? Its verdict would become this problem's in the list.",
		KO: "{path} 파일은 다른 문제({problem})의 코드로 보입니다. 이 문제로 채점할까요? 문제 목록에는 그 결과가 표시됩니다.",
	}
	askOverPass = text.Entry{
		EN: "Is {path} for this problem? Its verdict would take the place of this problem's pass in the list.",
		KO: "{path} 파일이 이 문제의 코드인가요? 채점하면 문제 목록의 통과 표시가 새 결과로 바뀝니다.",
	}
	msgSourcesCut = text.Entry{
		EN: "Only {limit} of the {count} sources are listed: this problem's, and then the last saved. Save a file, and it appears.",
		KO: "소스 {count}개 중 이 문제의 코드와 최근에 저장한 것 {limit}개만 표시합니다. 찾는 파일을 한 번 저장하면 목록에 나타납니다.",
	}
	msgSearchCut = text.Entry{
		EN: "Only the nearest {limit} folders were searched, so this list may lack some. Choose a smaller work folder.",
		KO: "가까운 폴더 {limit}개까지만 찾아보았으므로 빠진 것이 있을 수 있습니다. 더 작은 폴더를 작업 폴더로 지정해 주세요.",
	}
)
