package export

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/text"
)

// Write puts files into a folder that is new or empty. If it fails, or the context ends, it
// leaves things as it found them.
func Write(ctx context.Context, folder string, files []File) (err error) {
	if err := CheckEmpty(folder); err != nil {
		return err
	}
	missing := missingFolders(folder)
	defer func() {
		if err != nil {
			err = msgNotWritten.With("folder", folder, "cause", err)
			for _, made := range missing {
				_ = os.Remove(made) // only if it is empty
			}
		}
	}()
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// The draft lies inside the folder, which may be the working folder or a mount point, and so
	// cannot itself be replaced.
	draft, err := os.MkdirTemp(folder, ".sangeo-unfinished-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	var tops []string
	for _, file := range files {
		if ctx.Err() != nil {
			return msgInterrupted.With()
		}
		if err := writeFile(filepath.Join(draft, filepath.FromSlash(file.Path)), file.Content); err != nil {
			return err
		}
		if top, _, _ := strings.Cut(file.Path, "/"); !slices.Contains(tops, top) {
			tops = append(tops, top)
		}
	}
	return moveAll(tops, draft, folder)
}

// CheckEmpty returns an error unless the folder is new or empty.
func CheckEmpty(folder string) error {
	if folder == "" {
		return msgNoFolder.With()
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return msgIsFile.With("folder", folder)
	}
	switch entries, err := os.ReadDir(folder); {
	case len(entries) > 0:
		return msgNotEmpty.With("folder", folder, "entry", entries[0].Name())
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return msgNotWritten.With("folder", folder, "cause", err)
	}
	return nil
}

// missingFolders lists a folder and its parents as far as they do not exist, the deepest first.
func missingFolders(folder string) []string {
	var missing []string
	for path := filepath.Clean(folder); path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			break
		}
		missing = append(missing, path)
	}
	return missing
}

func writeFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o666)
}

// moveAll moves every name from one folder to another, or none.
func moveAll(names []string, from, to string) error {
	for i, name := range names {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			for _, moved := range names[:i] {
				_ = os.RemoveAll(filepath.Join(to, moved))
			}
			return err
		}
	}
	return nil
}

var (
	msgNoFolder = text.Entry{EN: "the folder's name is empty", KO: "폴더 이름이 비어 있습니다"}
	msgIsFile   = text.Entry{EN: "{folder} is a file. Name a new or empty folder", KO: "{folder}: 폴더가 아니라 파일입니다. 새 폴더나 빈 폴더를 지정해 주세요"}
	msgNotEmpty = text.Entry{
		EN: "{folder} is not empty: it holds {entry}. Name a new or empty folder",
		KO: "{folder} 폴더가 비어 있지 않습니다 ({entry}). 새 폴더나 빈 폴더를 지정해 주세요",
	}
	msgNotWritten  = text.Entry{EN: "nothing was written to {folder}: {cause}", KO: "{folder} 폴더에 아무것도 저장하지 못했습니다: {cause}"}
	msgInterrupted = text.Entry{EN: "interrupted", KO: "중단했습니다"}
)
