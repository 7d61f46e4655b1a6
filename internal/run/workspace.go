package run

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/run/process"
	"sangeo/internal/scratch"
)

// A workspace is the temporary folder and the streams in which one run after another takes place.
type workspace struct {
	*scratch.Folder
	held            Confinement
	folder          string // the working folder; "" for a command, which runs where the user is
	inputs, outputs []string
	late            []string // the late inputs that are among inputs, by name
	streams         *process.Streams
}

func (p *Program) newWorkspace() (*workspace, error) {
	folder, err := scratch.NewFolder()
	if err != nil {
		return nil, err
	}
	w := &workspace{Folder: folder, held: p.Confinement}
	if !p.isCommand() {
		err = w.layOut(p.Files)
	}
	if err == nil {
		w.streams, err = process.NewStreams(w.Path)
	}
	if err != nil {
		_ = folder.Close()
		return nil, err
	}
	return w, nil
}

func (w *workspace) layOut(wanted Files) error {
	w.folder = filepath.Join(w.Path, strings.Repeat("work/", 1+wanted.depth()))
	if err := os.MkdirAll(w.folder, 0o700); err != nil {
		return err
	}
	w.inputs, w.outputs = w.makeRoom(wanted.Inputs), w.makeRoom(wanted.Outputs)
	return scratch.WriteFiles(w.folder, wanted.Scripts)
}

// makeRoom makes the names' folders. Some names are guesses, so those that cannot be files go.
func (w *workspace) makeRoom(names []string) (paths []string) {
	for _, name := range names {
		path := filepath.Join(w.folder, name)
		if w.Holds(path) && w.Files.MkdirAll(w.Relative(filepath.Dir(path)), 0o700) == nil {
			paths = append(paths, path)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return w.write(path, nil) != nil })
}

func (w *workspace) write(path string, content []byte) error {
	return w.Files.WriteFile(w.Relative(path), content, 0o600)
}

// reset puts the case wherever the program may read it, and clears what the last run wrote.
func (w *workspace) reset(input []byte, late []string) error {
	w.inputs, w.late = append(w.inputs, w.makeRoom(late[len(w.late):])...), late
	for _, path := range w.inputs {
		if err := w.write(path, input); err != nil {
			return err
		}
	}
	for _, path := range w.outputs {
		if err := w.write(path, nil); err != nil {
			return err
		}
	}
	return w.streams.Reset(input)
}

// output is the start of standard output or, if that is empty, of a file that took its place.
func (w *workspace) output(limit int64) (output []byte, more bool) {
	output, more = w.streams.Stdout(limit)
	for _, path := range w.outputs {
		if len(output) > 0 {
			break
		}
		if file, err := os.Open(path); err == nil {
			output, _ = io.ReadAll(io.LimitReader(file, limit+1))
			file.Close()
		}
	}
	return output[:min(int64(len(output)), limit)], more || int64(len(output)) > limit
}

func (w *workspace) spec(how Launch, s Setting) *process.Spec {
	env := w.held.Environment(append([]string{"TMPDIR=" + w.Path, "TMP=" + w.Path, "TEMP=" + w.Path}, how.Env...)...)
	return &process.Spec{Argv: how.Argv, Env: env, Dir: w.folder, Stack: s.Stack, Merge: s.Merge}
}

func (w *workspace) Close() error {
	w.streams.Close()
	return w.Folder.Close()
}
