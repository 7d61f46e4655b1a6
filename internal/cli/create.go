package cli

import (
	"errors"
	"os"
)

// createAll writes all of some new files, or none. If one exists, the error is fs.ErrExist.
func createAll(paths, contents []string) error {
	for i, path := range paths {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		created := paths[:i]
		if err == nil {
			created = paths[:i+1]
			_, err = file.WriteString(contents[i])
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			for _, path := range created {
				_ = os.Remove(path)
			}
			return err
		}
	}
	return nil
}
