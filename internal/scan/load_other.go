//go:build !unix

package scan

import "os"

// mapFile declines: on this system files are read.
func mapFile(*os.File, int) (data []byte, release func()) { return nil, nil }
