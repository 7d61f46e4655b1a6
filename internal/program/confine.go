package program

import (
	"context"
	"os"

	"sangeo/internal/program/process"
	"sangeo/internal/text"
)

// confineVariable, set to "off", runs everything with the user's own rights and environment.
const confineVariable = "SANGEO_CONFINE"

// A confinement is how closely a program and its compiler are held. The zero value is the closest.
type confinement struct {
	noSandbox        bool
	wholeEnvironment bool
	gap              *text.Message // why it is not confined, or nil
}

func unconfined(why text.Message) confinement {
	return confinement{noSandbox: true, wholeEnvironment: true, gap: &why}
}

// machineConfinement is the closest that this machine allows. A sandbox that leaks is still used.
func machineConfinement(ctx context.Context) (confinement, error) {
	if os.Getenv(confineVariable) == "off" {
		return unconfined(turnedOff.With("variable", confineVariable)), nil
	}
	proof, err := process.Prove(ctx)
	if err != nil || proof.Holds {
		return confinement{}, err
	}
	return confinement{noSandbox: !proof.Usable, gap: &proof.Why}, nil
}

// Unconfined says why no program is confined on this machine, if none is. An error means that
// nothing can be run at all.
func Unconfined(ctx context.Context) (why text.Message, is bool, err error) {
	held, err := machineConfinement(ctx)
	why, is = held.why()
	return why, is, err
}

func (c confinement) why() (why text.Message, is bool) {
	if c.gap == nil {
		return why, false
	}
	return *c.gap, true
}

var (
	turnedOff = text.Entry{
		EN: "Programs are not confined, because {variable} is off.",
		KO: "{variable} 환경 변수가 off여서 프로그램을 격리하지 않습니다.",
	}
)
