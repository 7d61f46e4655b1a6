// Package examples embeds the files that sangeo hands to its users: each
// problem's solutions, further constraints and example inputs. The wrong
// programs and the subfolders serve the tests and stay out of the binary.
package examples

import (
	"embed"
	"io/fs"
)

//go:embed */*.cpp */*.java */*.py */*.in */*.out
var files embed.FS

// For returns the folder of the problem with this id. Where there is none,
// opening any file fails with [fs.ErrNotExist].
func For(id string) fs.FS {
	folder, err := fs.Sub(files, id)
	if err != nil {
		return embed.FS{}
	}
	return folder
}
