package web

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// change runs work while no other request, of this server or of another, writes in the work folder.
func (f *workFolder) change(work func() error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if _, err := f.stat(lockFile); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unlock, err := lockedfile.MutexAt(f.whole(lockFile)).Lock()
	if err != nil {
		return blame(f.path, err)
	}
	defer unlock()
	return work()
}

// A newFile is a source that the page hands in.
type newFile struct {
	Name    string
	Content []byte
}

// keep stores new sources under dir, and returns their paths. If another has the name of one, it
// goes into a numbered folder, since Java needs the name as it is.
func (f *workFolder) keep(dir string, files ...newFile) (paths []string, err error) {
	byName := map[string]*namesakes{}
	err = f.change(func() error {
		for _, file := range files {
			if byName[file.Name] == nil {
				byName[file.Name] = &namesakes{folder: f, dir: dir, name: file.Name, paths: map[[sha256.Size]byte]string{}}
			}
			target, err := byName[file.Name].keep(file.Content)
			if err != nil {
				return err
			}
			paths = append(paths, target)
		}
		return nil
	})
	return paths, err
}

// namesakes are the stored files of one name. Each is read once, however many are added.
type namesakes struct {
	folder    *workFolder
	dir, name string
	seen      int
	paths     map[[sha256.Size]byte]string // by content
}

// keep returns the file that has this content, and writes one if there is none.
func (n *namesakes) keep(content []byte) (string, error) {
	sum := sha256.Sum256(content)
	for n.paths[sum] == "" {
		target := path.Join(n.dir, n.name)
		if n.seen++; n.seen > 1 {
			target = path.Join(n.dir, strconv.Itoa(n.seen), n.name)
		}
		if _, err := n.folder.root.Lstat(target); errors.Is(err, fs.ErrNotExist) {
			n.paths[sum] = target
			return target, n.folder.write(target, content)
		} else if err != nil {
			return "", blame(n.folder.whole(target), err)
		}
		if old, err := n.folder.read(target); err == nil {
			n.paths[sha256.Sum256(old)] = target
		}
	}
	return n.paths[sum], nil
}

// write puts a whole file in place at once, so that no reader and no crash finds half of it.
func (f *workFolder) write(name string, content []byte) (err error) {
	defer func() { err = blame(f.whole(name), err) }()
	if err := f.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	draft := draftBeside(name)
	file, err := f.root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = f.root.Remove(draft) }()
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return f.root.Rename(draft, name)
}

// draftBeside is a hidden name, which no listing shows.
func draftBeside(name string) string { return path.Join(path.Dir(name), ".sangeo-"+rand.Text()) }

// blame makes an error of the file system name the path that the user knows, and not a draft of it.
func blame(known string, err error) error {
	if failed, is := errors.AsType[*fs.PathError](err); is {
		return &fs.PathError{Op: failed.Op, Path: known, Err: failed.Err}
	} else if failed, is := errors.AsType[*os.LinkError](err); is {
		return &fs.PathError{Op: failed.Op, Path: known, Err: failed.Err}
	}
	return err
}
