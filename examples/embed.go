// Package examples embeds the files that sangeo hands to its users: each
// problem's solutions, starter files, validator and example inputs. The wrong
// programs in the subfolders serve the tests and stay out of the binary.
package examples

import (
	"embed"
	"io/fs"
	"strconv"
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

// Inputs returns a function that loads a problem's example inputs, in order.
func Inputs(id string) func() []string {
	return func() []string {
		var inputs []string
		for {
			data, err := files.ReadFile(id + "/example-" + strconv.Itoa(len(inputs)+1) + ".in")
			if err != nil {
				return inputs
			}
			inputs = append(inputs, string(data))
		}
	}
}
