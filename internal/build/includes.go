package build

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// includedFiles returns Options.Includes as absolute paths, and a salt that changes when a file
// that a C or C++ source can include does.
func (p *Program) includedFiles() (folders []string, salt string, err error) {
	if !p.Language.IsCOrCpp() {
		return nil, "", nil
	}
	hash := sha256.New()
	for _, folder := range p.Options.Includes {
		if folder, err = filepath.Abs(folder); err != nil {
			return nil, "", err
		}
		files := os.DirFS(folder)
		err = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if info, statErr := fs.Stat(files, name); statErr == nil && !info.IsDir() {
				fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
			}
			return err
		})
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", folder, err)
		}
		folders, salt = append(folders, folder), fmt.Sprintf("%x", hash.Sum(nil))
	}
	// The learner's own headers may include anything, so such a build is never reused.
	if slices.ContainsFunc(p.Source.neighbours("", "include"), func(name string) bool { return name != TestlibHeader }) {
		salt = rand.Text()
	}
	return folders, salt, nil
}
