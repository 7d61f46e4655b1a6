package program

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lateInputs are input files whose names the source only computes, as in f"input{n}.txt". They
// are learnt from the exception that the first run ends in.
type lateInputs struct {
	mu    sync.Mutex
	names []string
}

const mostLateInputs = 4

func (l *lateInputs) all() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.names
}

func (l *lateInputs) add(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.names, name) {
		l.names = append(l.names, name)
	}
}

var missingFilePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)FileNotFoundError: .*: '(.+)'|FileNotFoundException: (.+) \(|NoSuchFileException: ([^\r\n]+)|ENOENT: .*, open '(.+)'`)
})

// missingFile is the file for want of which the run crashed, or "".
func missingFile(o Outcome) string {
	if o.Status != Crashed {
		return ""
	}
	match := missingFilePattern().FindStringSubmatch(string(o.Stderr))
	if match == nil {
		return ""
	}
	return strings.ReplaceAll(strings.Join(match[1:], ""), `\\`, `\`)
}

// supplyMissingFile reports whether the run deserves another try, with a file that it lacked.
func (p *Program) supplyMissingFile(w *workspace, o Outcome) (again bool, err error) {
	name := missingFile(o)
	if name == "" || p.code == nil || len(w.late) >= mostLateInputs {
		return false, nil
	}
	path := name
	if !filepath.IsAbs(name) && !os.IsPathSeparator(name[0]) {
		path = filepath.Join(w.folder, name)
	}
	relative, err := filepath.Rel(w.folder, path)
	if err != nil || !w.holds(path) {
		return false, foreignFile.With("file", p.code.name, "path", name)
	}
	p.late.add(relative)
	return !slices.Contains(w.late, relative), nil
}
