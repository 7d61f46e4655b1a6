package process

import (
	"fmt"
	"path/filepath"
	"slices"
)

const (
	mechanism   = "sandbox-exec"
	sandboxExec = "/usr/bin/sandbox-exec"
)

// profile denies, in its second line, the ways of having another process do the deed.
const profile = `(version 1) (allow default) (deny file-write* file-link network* signal)
(deny appleevent-send lsopen job-creation)
(allow signal (target same-sandbox))
(allow file-write-data (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
`

// around puts a keeper in the sandbox, and with it all that it starts, so that the profile is
// compiled once. Folders go in as parameters, which need no quoting.
func (s *Sandbox) around(path string, argv []string) (string, []string) {
	rules, flags := profile, []string{sandboxExec}
	for i, folder := range s.Writable {
		folder, _ = filepath.Abs(folder)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil { // /var is a link
			folder = resolved
		}
		rules += fmt.Sprintf("(allow file-write* file-link network* (subpath (param \"FOLDER%d\")))\n", i)
		flags = append(flags, "-D", fmt.Sprintf("FOLDER%d=%s", i, folder))
	}
	return sandboxExec, slices.Concat(flags, []string{"-p", rules, path}, argv[1:])
}

// enter has nothing left to do.
func (*Sandbox) enter() error { return nil }
