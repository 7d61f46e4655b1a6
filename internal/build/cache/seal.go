package cache

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
)

// sealName is the file that holds a checksum of an entry's other files. A power cut, a cleaner or
// a virus scanner may cut one of those short or take it away.
const sealName = "sangeo.seal"

func seal(folder string) error {
	sum, err := checksum(folder)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, sealName), sum, 0o600)
}

// damaged reports whether an entry differs from what was sealed. An error means that nobody can tell.
func damaged(entry string) (bool, error) {
	sealed, sealErr := os.ReadFile(filepath.Join(entry, sealName))
	sum, err := checksum(entry)
	switch err = errors.Join(sealErr, err); {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission):
		return true, nil
	case err != nil:
		return false, &UnusableError{err}
	}
	return !bytes.Equal(sealed, sum), nil
}

func checksum(folder string) ([]byte, error) {
	hash, files := crc32.NewIEEE(), os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil || item.IsDir() || name == sealName {
			return err
		}
		content, err := fs.ReadFile(files, name)
		fmt.Fprintf(hash, "%s:%d:", name, len(content))
		hash.Write(content)
		return err
	})
	return hash.Sum(nil), err
}
