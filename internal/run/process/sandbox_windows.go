package process

import (
	"io/fs"
	"path/filepath"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

const mechanism = "low integrity"

// Labels, in SDDL, which a folder hands down to all in it.
const (
	lowLabel    = "S:(ML;OICI;NW;;;LW)"
	mediumLabel = "S:(ML;OICI;NW;;;ME)"
)

// lowToken is sangeo's own token at low integrity, with which a process writes only to what is labelled low.
var lowToken = sync.OnceValues(func() (low windows.Token, err error) {
	const access = windows.TOKEN_DUPLICATE | windows.TOKEN_QUERY | windows.TOKEN_ADJUST_DEFAULT | windows.TOKEN_ASSIGN_PRIMARY
	var own windows.Token
	if err := windows.OpenProcessToken(windows.CurrentProcess(), access, &own); err != nil {
		return 0, err
	}
	defer own.Close()
	level, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil {
		return 0, err
	}
	if err := windows.DuplicateTokenEx(own, 0, nil, windows.SecurityImpersonation, windows.TokenPrimary, &low); err != nil {
		return 0, err
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: level, Attributes: windows.SE_GROUP_INTEGRITY}}
	return low, windows.SetTokenInformation(low, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size())
})

// open labels the writable folders, and returns the token to start trees with.
func (s *Sandbox) open() (windows.Token, error) {
	if s == nil {
		return 0, nil
	}
	s.label(lowLabel)
	return lowToken()
}

// close puts what was built out of the reach of other confined programs.
func (s *Sandbox) close() {
	if s != nil && s.Builds {
		s.label(mediumLabel)
	}
}

// label may fail: a disk without labels, such as a FAT one, is open to every level.
func (s *Sandbox) label(sddl string) {
	descriptor, err := windows.SecurityDescriptorFromString(sddl)
	if err != nil {
		return
	}
	labels, _, _ := descriptor.SACL()
	for _, folder := range s.Writable {
		_ = filepath.WalkDir(folder, func(path string, item fs.DirEntry, err error) error {
			if err == nil && item.Type()&^fs.ModeDir == 0 { // never through a link
				_ = windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, labels)
			}
			return nil
		})
	}
}
