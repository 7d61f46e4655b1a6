package web

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

type added struct {
	Key   string   `json:"key"`
	Notes []string `json:"notes"`
}

func (c *call) add() error {
	name := strings.TrimSpace(c.Name)
	if !isPlainName(name) {
		return msgBadName.With("name", name)
	}
	dir := path.Join(problemsFolder, name)
	var result *workbench.InitResult
	err := c.folder.change(func() (err error) {
		result, err = c.makeProblem(dir)
		return blame(c.folder.whole(dir), err)
	})
	if err != nil {
		return err
	}
	var notes []text.Message
	if result.Format == "" {
		notes = append(notes, msgNoDraft.With("why", result.Trouble))
	}
	return c.reply(added{folderMark + dir, c.words(notes)})
}

// makeProblem fills a folder under a hidden name, and gives it its own once it is whole.
func (c *call) makeProblem(dir string) (*workbench.InitResult, error) {
	f, draft := c.folder, draftBeside(dir)
	if _, err := f.root.Lstat(dir); err == nil {
		return nil, msgProblemExists.With("name", path.Base(dir))
	}
	if err := f.root.MkdirAll(draft, 0o777); err != nil {
		return nil, err
	}
	defer func() { _ = f.root.RemoveAll(draft) }()
	result, err := workbench.Init(c.initRequest(f.whole(draft)))
	switch {
	case err != nil:
		return nil, err
	case len(result.Unanswered) == result.Samples && strings.TrimSpace(c.Reference) == "":
		return nil, msgNoAnswers.With()
	}
	if err := f.forget(folderMark + dir); err != nil {
		return nil, msgNotForgotten.With("why", c.word(err))
	}
	return result, f.root.Rename(draft, dir)
}

func (c *call) initRequest(dir string) workbench.InitRequest {
	request := workbench.InitRequest{Dir: dir, Language: c.language, Promises: workbench.Promises(c.Promises)}
	given := func(label text.Entry, number int, content string) workbench.GivenFile {
		return workbench.GivenFile{Name: c.word(label.With("number", number)), Data: []byte(content)}
	}
	for i, one := range c.Samples {
		if strings.TrimSpace(one.Input+one.Output) == "" { // an empty input alone is that of a problem that takes none
			continue
		}
		pasted := workbench.PastedSample{GivenFile: given(labelSampleInput, i+1, one.Input)}
		if strings.TrimSpace(one.Output) != "" {
			pasted.Answer = new(given(labelSampleOutput, i+1, one.Output))
		}
		request.Samples = append(request.Samples, pasted)
	}
	if strings.TrimSpace(c.Reference) != "" {
		request.References = []workbench.GivenFile{{Name: "correct." + c.Suffix, Data: []byte(c.Reference)}}
	}
	return request
}

// readFormat returns the format's path, and its text as a text box holds it: "" if there is no file.
func (c *call) readFormat() (name, content string, err error) {
	if _, err := c.problemFolder(); err != nil {
		return "", "", err
	}
	name = path.Join(c.Problem, "format.txt")
	data, err := c.folder.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return name, "", nil
	}
	return name, strings.ReplaceAll(decode.Text(data), "\r\n", "\n"), err
}

func (c *call) format() error {
	_, content, err := c.readFormat()
	if err != nil {
		return err
	}
	return c.reply(content)
}

type formatTrial struct {
	Line    int      `json:"line"`
	Mistake string   `json:"mistake"`
	Input   string   `json:"input"`
	Guesses []string `json:"guesses"`
}

func (c *call) tryFormat() error {
	dir, err := c.problemFolder()
	if err != nil {
		return err
	}
	trial, err := workbench.TryFormat(dir, c.Text, c.Seed)
	if err != nil {
		return err
	}
	mistake := ""
	if trial.Mistake != nil {
		mistake = c.word(trial.Mistake)
	}
	return c.reply(formatTrial{trial.Line, mistake, trial.Input, c.words(trial.Guesses)})
}

// saveFormat writes only over the text that the page read.
func (c *call) saveFormat() error {
	return c.folder.change(func() error {
		name, content, err := c.readFormat()
		switch {
		case err != nil:
			return err
		case content != c.Was:
			return msgChangedOutside.With()
		case len(c.Text) > mostFileBytes:
			return msgFileTooLarge.With("path", name, "limit", mostFileBytes>>20)
		}
		if err := c.folder.write(name, []byte(c.Text)); err != nil {
			return err
		}
		return c.reply(name)
	})
}

var (
	labelSampleInput  = text.Entry{EN: "Sample input {number}", KO: "예제 입력 {number}"}
	labelSampleOutput = text.Entry{EN: "Sample output {number}", KO: "예제 출력 {number}"}

	msgProblemExists = text.Entry{EN: `there is a problem named "{name}" already. Choose another name`, KO: `"{name}" 문제가 이미 있습니다. 다른 이름을 지어 주세요`}
	msgNoAnswers     = text.Entry{
		EN: "nothing says what is right. Paste a sample's output, or a reference solution",
		KO: "정답을 알 방법이 없습니다. 예제 출력이나 정답 코드를 붙여 넣어 주세요",
	}
	msgNotForgotten = text.Entry{
		EN: "the verdict of an earlier problem of this name could not be set aside: {why}",
		KO: "이름이 같은 예전 문제의 채점 기록을 정리하지 못했습니다: {why}",
	}
	msgNoDraft = text.Entry{
		EN: "No format could be drafted: {why}. Only the samples are judged until you write one.",
		KO: "입력 형식의 초안을 만들지 못했습니다: {why}. 직접 작성하기 전까지는 예제만 채점합니다.",
	}
	msgChangedOutside = text.Entry{
		EN: "format.txt was changed elsewhere, so it was not overwritten. Copy what you want to keep, then load the file again",
		KO: "format.txt가 다른 곳에서 수정되어 덮어쓰지 않았습니다. 필요한 부분을 복사해 둔 다음 파일을 다시 불러오세요",
	}
)
