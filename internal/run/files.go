package run

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sangeo/internal/text"
)

// Files are what a program expects in its working folder, by relative name.
type Files struct {
	Scripts map[string]string // for an interpreter
	Inputs  []string          // each holds the case
	Outputs []string          // the answer may be written to one of these
}

// DeviceFile stands in for /dev/stdin, which the judge has.
const DeviceFile = "device.txt"

// depth is how many folders must stand above the working folder to hold every "../name".
func (f Files) depth() (deepest int) {
	for _, name := range slices.Concat(f.Inputs, f.Outputs) {
		deepest = max(deepest, strings.Count(name, ".."))
	}
	return deepest
}

// NeedsFiles runs the program with its files and without them, and reports whether that costs it
// its answer. It also names the file that held the answer, if standard output did not.
func (p *Program) NeedsFiles(ctx context.Context, input []byte, limits Limits) (needs bool, answerFile string, err error) {
	s, err := p.newSlot()
	if err != nil {
		return false, "", CannotPrepare.With("cause", err)
	}
	defer func() { _ = s.Close() }()
	usual, _, err := p.runIn(ctx, s, input, limits)
	if err != nil || usual.Status != Finished {
		return false, "", err
	}
	if printed, _ := s.streams.Stdout(1); len(printed) == 0 {
		for _, name := range p.Files.Outputs {
			if info, err := os.Stat(filepath.Join(s.folder, name)); err == nil && !info.IsDir() && info.Size() > 0 {
				return true, name, nil
			}
		}
	}
	var kept []string
	for _, path := range s.inputs {
		if path == filepath.Join(s.folder, DeviceFile) {
			kept = append(kept, path)
		} else if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
			return false, "", CannotPrepare.With("cause", err)
		}
	}
	s.inputs, s.outputs = kept, nil
	bare, _, err := p.runIn(ctx, s, input, limits)
	return bare.Status != Finished || !bytes.Equal(bare.Stdout, usual.Stdout), "", err
}

// LateInputs are the input files that the program has turned out to open, beyond its Files.
func (p *Program) LateInputs() []string { return p.late.all() }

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
	if name == "" || p.isCommand() || len(w.late) >= mostLateInputs {
		return false, nil
	}
	path := name
	if !filepath.IsAbs(name) && !os.IsPathSeparator(name[0]) {
		path = filepath.Join(w.folder, name)
	}
	relative, err := filepath.Rel(w.folder, path)
	if err != nil || !w.Holds(path) {
		return false, foreignFile.With("file", p.Copy.Original, "path", name)
	}
	p.late.add(relative)
	return !slices.Contains(w.late, relative), nil
}

var foreignFile = text.Entry{
	EN: "{file} tries to open {path}, outside its own folder, so it cannot be given test cases. Remove that line, or use a relative name such as input.txt.",
	KO: "{file}에서 실행 폴더 밖의 파일({path})을 열고 있어 테스트 케이스를 넣을 수 없습니다. 그 줄을 지우거나 input.txt 같은 상대 경로로 바꾸세요.",
}
