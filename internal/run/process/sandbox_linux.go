package process

import (
	"runtime"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

const mechanism = "Landlock"

// The versions of Landlock that brought a right.
const (
	referVersion      = 2
	unixSocketVersion = 9
)

const (
	fileRights   = ll.AccessFSWriteFile | ll.AccessFSTruncate
	folderRights = fileRights | ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir |
		ll.AccessFSMakeSock | ll.AccessFSResolveUnix
	// trapRights are given nowhere: sangeo might follow a link, or wait for ever on a pipe.
	trapRights = ll.AccessFSMakeSym | ll.AccessFSMakeFifo | ll.AccessFSMakeChar | ll.AccessFSMakeBlock
)

// around leaves a keeper's command line alone, since the keeper enters the sandbox itself.
func (*Sandbox) around(path string, argv []string) (string, []string) { return path, argv }

// enter confines this thread for good, and with it all that the thread starts, so that a run costs
// nothing more. The other threads stay free to clear up.
func (s *Sandbox) enter() error {
	runtime.LockOSThread()
	version, err := ll.LandlockGetABIVersion()
	if err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error { return unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) },
		func() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }, // or a program could take over the free threads
		dropCapabilities,
		func() error { return s.restrictFiles(version) },
		func() error { return filterCalls(version >= unixSocketVersion, s.Builds) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// dropCapabilities leaves root only its way into other users' files. With the rest it could read
// sangeo's environment, or switch the machine off.
func dropCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held [2]unix.CapUserData
	if err := unix.Capget(&header, &held[0]); err != nil {
		return err
	}
	kept := held[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	held = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return unix.Capset(&header, &held[0])
}

func (s *Sandbox) restrictFiles(version int) error {
	rights := landlock.AccessFSSet(folderRights)
	if version >= referVersion {
		rights |= ll.AccessFSRefer
	}
	config := landlock.Config{HandledAccessFS: rights | trapRights, Scoped: ll.ScopeSignal | ll.ScopeAbstractUnixSocket}
	ruleset, flags, err := config.BestEffort().NewRulesetFD(
		landlock.PathAccess(rights, s.Writable...).IgnoreIfMissing(),
		landlock.PathAccess(fileRights, "/dev/null", "/dev/zero", "/dev/full").IgnoreIfMissing(),
	)
	if err != nil {
		return err
	}
	defer unix.Close(ruleset)
	return ll.LandlockRestrictSelf(ruleset, flags)
}
