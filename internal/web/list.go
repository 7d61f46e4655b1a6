package web

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/report"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
	"sangeo/internal/workbench"
)

// folderMark starts the key of a problem folder, as on the command line.
const folderMark = "./"

type row struct {
	Key    string       `json:"key"`
	ID     string       `json:"id"`
	Title  string       `json:"title"`
	About  string       `json:"about"`
	Group  string       `json:"group"` // of a built-in problem
	Search string       `json:"search"`
	Last   *lastVerdict `json:"last,omitempty"`
}

type lastVerdict struct {
	report.Badge
	Source string    `json:"source"`
	Time   time.Time `json:"time"`
}

// start is what the page asks for first.
type start struct {
	Language   text.Language     `json:"language"`
	Words      map[string]string `json:"words"`
	Folder     string            `json:"folder"`
	Suffixes   []string          `json:"suffixes"`
	PassedOver []string          `json:"passed_over"`
}

func (c *call) start() error {
	if c.options.Opened != nil {
		c.options.Opened()
	}
	words := map[string]string{}
	for key, entry := range pageWords() {
		words[key] = entry.Template(c.language)
	}
	return c.reply(start{c.language, words, c.folder.path, toolchain.SourceSuffixes(), workbench.ToolFolders()})
}

func (c *call) problems() error {
	rows := []row{}
	for _, p := range slices.Concat(c.options.Problems.Groups()...) {
		rows = append(rows, row{Key: p.ID, ID: p.ID, Title: p.ListedTitle(c.language), Group: c.word(p.Group()), Search: p.SearchText()})
	}
	return c.reply(c.withVerdicts(rows))
}

// folders lists those that were checked last first, since the page shows only so many.
func (c *call) folders() error {
	rows := []row{}
	all, isWhole := workbench.FindFolders(c.ctx, c.folder.root.FS())
	for _, found := range all {
		title := cmp.Or(found.Title, filepath.Base(c.folder.whole(found.Path)))
		rows = append(rows, row{Key: folderMark + found.Path, Title: title, About: found.Path, Search: found.Path + "\n" + title})
	}
	checked := func(r row) time.Time { return cmp.Or(r.Last, &lastVerdict{}).Time }
	slices.SortStableFunc(c.withVerdicts(rows), func(a, b row) int {
		return cmp.Or(checked(b).Compare(checked(a)), cmp.Compare(path.Dir(a.Key), path.Dir(b.Key)), len(a.Key)-len(b.Key)) // 999 before 1000
	})
	if _ = c.reply(rows); !isWhole {
		c.notify(msgSearchCut.With("limit", workbench.MostFolders))
	}
	return nil
}

// withVerdicts gives each row its last verdict, and tells the page what those that still hold are about.
func (c *call) withVerdicts(rows []row) []row {
	verdicts := lastByProblem(c.folder.verdicts())
	var current []basis
	for i := range rows {
		last, found := verdicts[rows[i].Key]
		if !found {
			continue
		}
		shown := c.folder.badge(last, c.reader())
		if !shown.IsStale {
			current = append(current, last.basis)
		}
		rows[i].Last = &lastVerdict{shown, last.Source, last.Time}
	}
	c.send(line{Bases: current})
	return rows
}

// badge shows a verdict, and whether it still holds.
func (f *workFolder) badge(last verdictLine, reader report.Reader) report.Badge {
	shown := reader.Badge(last.Verdict, last.Scope)
	if last.Stamp == "" { // nothing says what it was about
		shown.Label, shown.IsStale = labelOldRecord.With("label", shown.Label).In(reader.Language), true
	} else if last.Stamp != f.basesOf(last.Problem, last.Source)[0].Stamp {
		shown.Label, shown.IsStale = labelChanged.In(reader.Language), true
	}
	return shown
}

// Progress gives the last verdict on each built-in problem, by its id, if dir is a work folder.
func Progress(dir string, reader report.Reader) map[string]report.Badge {
	f, err := openWorkFolder(dir)
	if err != nil {
		return nil
	}
	defer f.root.Close()
	badges := map[string]report.Badge{}
	for key, last := range lastByProblem(f.verdicts()) {
		if !strings.HasPrefix(key, folderMark) {
			badges[key] = f.badge(last, reader)
		}
	}
	return badges
}

// problem opens the problem that the request names. It runs nothing.
func (c *call) problem() (*problem.Problem, error) {
	if !strings.HasPrefix(c.Problem, folderMark) {
		return c.options.Problems.Find(c.Problem)
	}
	dir, err := c.problemFolder()
	if err != nil {
		return nil, err
	}
	return workbench.OpenFolder(dir)
}

// problemFolder returns the whole path of the folder that the request names.
func (c *call) problemFolder() (string, error) {
	return c.folder.problemFolder(strings.TrimPrefix(c.Problem, folderMark))
}

var labelOldRecord = text.Entry{EN: "Earlier: {label}", KO: "예전 기록: {label}"}
