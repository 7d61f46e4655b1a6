package run

import (
	"context"
	"os"

	"sangeo/internal/run/process"
	"sangeo/internal/text"
)

// confineVariable, set to "off", runs everything with the user's own rights and environment.
const confineVariable = "SANGEO_CONFINE"

// A Confinement is how closely a program and its compiler are held. The zero value is the closest.
type Confinement struct {
	noSandbox bool
	off       bool
	gap       *text.Message // why it is not confined, or nil
}

// NoConfinement gives a program the user's own rights and environment.
func NoConfinement(why text.Message) Confinement {
	return Confinement{noSandbox: true, off: true, gap: &why}
}

// MachineConfinement is the closest that this machine allows. A sandbox that leaks is still used.
// An error means that nothing can be run at all.
func MachineConfinement(ctx context.Context) (Confinement, error) {
	if os.Getenv(confineVariable) == "off" {
		return NoConfinement(turnedOff.With("variable", confineVariable)), nil
	}
	proof, err := process.Prove(ctx)
	if err != nil || proof.Holds {
		return Confinement{}, err
	}
	return Confinement{noSandbox: !proof.Usable, gap: &proof.Why}, nil
}

// IsOff reports whether nothing at all is held back.
func (c Confinement) IsOff() bool { return c.off }

// Gap says why a program is not confined, if it is not.
func (c Confinement) Gap() (why text.Message, is bool) {
	if c.gap == nil {
		return why, false
	}
	return *c.gap, true
}

// Sandbox is nil where there is to be none.
func (c Confinement) Sandbox(builds bool, writable ...string) *process.Sandbox {
	if c.noSandbox {
		return nil
	}
	return &process.Sandbox{Writable: writable, Builds: builds}
}

// Environment is what a program may see of the user's, with the changes.
func (c Confinement) Environment(changes ...string) []string {
	if c.off {
		return process.WholeEnvironment(changes...)
	}
	return process.Environment(changes...)
}

var turnedOff = text.Entry{
	EN: "Programs are not confined, because {variable} is off.",
	KO: "{variable} 환경 변수가 off여서 프로그램을 격리하지 않습니다.",
}
