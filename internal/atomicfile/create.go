package atomicfile

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A File is one of those that Create writes.
type File struct {
	Path    string // within the folder, with forward slashes
	Content string
}

const draftPrefix = ".sangeo-unfinished-"

// IsDraft reports whether a name is that of the hidden folder which a killed Create leaves.
func IsDraft(name string) bool { return strings.HasPrefix(name, draftPrefix) }

// Create writes new files in a folder, which it makes if need be. If it fails, or the context ends,
// it leaves things as it found them. If one of the files exists, the error is fs.ErrExist.
//
// All is written in a hidden folder first. A new folder then appears in one step. Into one that
// exists the files are moved one by one, so a kill in that instant leaves only some, but each whole.
func Create(ctx context.Context, folder string, files []File) error {
	base, missing := nearestExisting(folder)
	prefix := draftPrefix + fingerprint(missing, files)
	sweep(base, prefix)
	draft := filepath.Join(base, prefix+rand.Text())
	if err := os.Mkdir(draft, 0o777); err != nil {
		return named(folder, err)
	}
	defer os.RemoveAll(draft)
	if err := fill(ctx, draft, missing, folder, files); err != nil {
		return err
	}
	var moved []string
	err := moveEntries(draft, base, &moved)
	if err != nil {
		for _, path := range moved {
			_ = os.RemoveAll(path)
		}
	}
	return err
}

// Unwritten leaves out the files that the folder holds just so, which lets a command be run again.
func Unwritten(folder string, files []File) (left []File) {
	for _, file := range files {
		path := filepath.Join(folder, filepath.FromSlash(file.Path))
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() == int64(len(file.Content)) {
			if content, err := os.ReadFile(path); err == nil && string(content) == file.Content {
				continue
			}
		}
		left = append(left, file)
	}
	return left
}

// nearestExisting splits a path into the part that exists and the rest.
func nearestExisting(path string) (base, missing string) {
	for base = filepath.Clean(path); base != filepath.Dir(base); base = filepath.Dir(base) {
		if _, err := os.Lstat(base); err == nil {
			break
		}
		missing = filepath.Join(filepath.Base(base), missing)
	}
	return base, missing
}

// fingerprint is the same for a rerun, and tells it from another command at work in the same place.
func fingerprint(missing string, files []File) string {
	sum := fnv.New32a()
	fmt.Fprintln(sum, missing)
	for _, file := range files {
		fmt.Fprintln(sum, file.Path, len(file.Content))
	}
	return fmt.Sprintf("%08x-", sum.Sum32())
}

// sweep removes the drafts of killed runs: those of this very command, and old ones.
func sweep(base, prefix string) {
	const longestWrite = 10 * time.Minute
	entries, _ := os.ReadDir(base)
	for _, entry := range entries {
		if !IsDraft(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && (strings.HasPrefix(entry.Name(), prefix) || time.Since(info.ModTime()) > longestWrite) {
			// Renamed first, so that a writer who is alive after all cannot publish half of it.
			doomed := filepath.Join(base, prefix+rand.Text())
			if os.Rename(filepath.Join(base, entry.Name()), doomed) == nil {
				_ = os.RemoveAll(doomed)
			}
		}
	}
}

func fill(ctx context.Context, draft, missing, folder string, files []File) error {
	root, err := os.OpenRoot(draft)
	if err != nil {
		return named(folder, err)
	}
	defer root.Close()
	for _, file := range files {
		path := filepath.Join(missing, filepath.FromSlash(file.Path))
		err := root.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			err = root.WriteFile(path, []byte(file.Content), 0o666)
		}
		if err != nil {
			return named(filepath.Join(folder, filepath.FromSlash(file.Path)), err)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// moveEntries moves all of one folder into another, and notes what it has moved.
func moveEntries(from, to string, moved *[]string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return named(to, err)
	}
	for _, entry := range entries {
		source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
		if err = moveToNew(source, target); err == nil {
			*moved = append(*moved, target)
		} else if info, _ := os.Stat(target); entry.IsDir() && info != nil && info.IsDir() {
			err = moveEntries(source, target, moved)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// moveToNew never replaces a file. A link refuses to in one step, but folders and FAT drives have none.
func moveToNew(source, target string) error {
	if os.Link(source, target) == nil {
		return nil
	}
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		return &fs.PathError{Op: "write", Path: target, Err: fs.ErrExist}
	}
	return named(target, os.Rename(source, target))
}
