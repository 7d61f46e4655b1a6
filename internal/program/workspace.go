package program

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/program/process"
)

// A workspace is the temporary folder and the streams in which one run after another takes place.
type workspace struct {
	*runFolder
	held            confinement
	folder          string // the working folder; "" for a command, which runs where the user is
	inputs, outputs []string
	late            []string // the late inputs that are among inputs, by name
	streams         *process.Streams
}

func (p *Program) newWorkspace() (*workspace, error) {
	folder, err := newRunFolder()
	if err != nil {
		return nil, err
	}
	w := &workspace{runFolder: folder, held: p.held}
	if p.code != nil {
		err = w.layOut(p.files)
	}
	if err == nil {
		w.streams, err = process.NewStreams(w.root)
	}
	if err != nil {
		_ = folder.Close()
		return nil, err
	}
	return w, nil
}

func (w *workspace) layOut(wanted files) error {
	w.folder = filepath.Join(w.root, strings.Repeat("work/", 1+wanted.depth()))
	if err := os.MkdirAll(w.folder, 0o700); err != nil {
		return err
	}
	w.inputs, w.outputs = w.makeRoom(wanted.inputs), w.makeRoom(wanted.outputs)
	return writeFiles(w.folder, wanted.scripts)
}

// makeRoom makes the names' folders. Some names are guesses, so those that cannot be files go.
func (w *workspace) makeRoom(names []string) (paths []string) {
	for _, name := range names {
		path := filepath.Join(w.folder, name)
		if w.holds(path) && w.makeFolder(filepath.Dir(path)) == nil {
			paths = append(paths, path)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return w.write(path, nil) != nil })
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

func (w *workspace) spec(how launch, s setting) *process.Spec {
	env := w.held.environment(append([]string{"TMPDIR=" + w.root, "TMP=" + w.root, "TEMP=" + w.root}, how.env...)...)
	return &process.Spec{Argv: how.argv, Env: env, Dir: w.folder, Stack: s.stack, Merge: s.merge}
}

func (w *workspace) Close() error {
	w.streams.Close()
	return w.runFolder.Close()
}
