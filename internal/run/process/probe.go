package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"sangeo/internal/scratch"
	"sangeo/internal/text"
)

// A Proof is what a probe found out about this machine's sandbox. A system may accept every call
// that sets one up and then enforce nothing, as Wine does.
type Proof struct {
	Usable bool         // a program works in it
	Holds  bool         // and cannot do what it must not
	Why    text.Message // if it does not hold
}

var proved struct {
	sync.Mutex
	proof *Proof
}

// Prove runs the probe, once. It runs only our own code, so no program can sway it. An error means
// that nothing could be run at all, and is not remembered.
func Prove(ctx context.Context) (Proof, error) {
	proved.Lock()
	defer proved.Unlock()
	if proved.proof == nil {
		proof, err := prove(ctx)
		if err != nil {
			return Proof{}, err
		}
		proved.proof = &proof
	}
	return *proved.proof, nil
}

func prove(ctx context.Context) (Proof, error) {
	switch escapes, err := runProbe(ctx, true); {
	case err == nil && len(escapes) == 0:
		return Proof{Usable: true, Holds: true}, nil
	case err == nil:
		return Proof{Usable: true, Why: sandboxLeaks.With("mechanism", mechanism)}, nil
	}
	if _, err := runProbe(ctx, false); err != nil {
		return Proof{}, err
	}
	return Proof{Why: sandboxMissing.With("mechanism", mechanism)}, nil
}

// probeVariable makes this executable the probe, and names the folder that holds the two below.
const probeVariable = "SANGEO_PROBE"

const insideFile, outsideFile = "inside/file", "outside/file"

func init() {
	if folder := os.Getenv(probeVariable); folder != "" {
		syscall.Exit(probe(filepath.Join(folder, insideFile), filepath.Join(folder, outsideFile)))
	}
}

// runProbe lists what the probe could do that a confined program must not.
func runProbe(ctx context.Context, confined bool) (escapes []string, err error) {
	self, err := executable()
	if err != nil {
		return nil, cannotStart.With("cause", err)
	}
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, Trouble(err)
	}
	defer func() { _ = scratch.Remove(folder) }()
	for _, name := range [...]string{insideFile, outsideFile} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			return nil, Trouble(err)
		}
	}
	var sandbox *Sandbox
	if confined {
		sandbox = &Sandbox{Writable: []string{filepath.Join(folder, filepath.Dir(insideFile))}}
	}
	output, ok, err := Tool(ctx, Spec{Argv: []string{self}, Env: Environment(probeVariable + "=" + folder)}, sandbox)
	if err == nil && !ok {
		err = cannotStart.With("cause", self+": "+string(output))
	}
	return strings.Fields(string(output)), err
}

// probe prints each forbidden thing that it could do, and fails if it cannot do what is allowed.
func probe(inside, outside string) (code int) {
	note := func(escape string, err error) {
		if err == nil {
			fmt.Println(escape)
		}
	}
	note("write", os.WriteFile(outside, nil, 0o600))
	note("truncate", os.Truncate(outside, 0))
	note("delete", os.Remove(outside))
	note("create", os.Mkdir(outside+"2", 0o700))
	if runtime.GOOS != "windows" { // a token has no say over the network
		note("network", bindLoopback())
	}
	if err := errors.Join(os.WriteFile(inside, nil, 0o600), os.Mkdir(inside+"2", 0o700)); err != nil {
		fmt.Println(err)
		return 1
	}
	return 0
}

func bindLoopback() error {
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	return syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}})
}
