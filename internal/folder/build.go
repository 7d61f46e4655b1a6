package folder

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"

	"sangeo/internal/program"
	"sangeo/internal/text"
)

// A tool is one of the folder's programs.
type tool struct {
	*program.Program
	role role
	name string
	err  error // why it cannot serve
}

// build builds the programs of some roles side by side.
func (s *Session) build(ctx context.Context, wanted []role) error {
	var tools []*tool
	for _, r := range wanted {
		for _, name := range s.sources[r] {
			tools = append(tools, &tool{role: r, name: name})
		}
	}
	var builds sync.WaitGroup
	var mutex sync.Mutex
	waiting, cores := slices.Clone(tools), make(chan struct{}, max(runtime.GOMAXPROCS(0), 4))
	s.tellBuilding(waiting, len(tools))
	for _, t := range tools {
		builds.Go(func() {
			cores <- struct{}{}
			t.Program, t.err = s.buildOne(ctx, t.role, t.name)
			<-cores
			mutex.Lock()
			defer mutex.Unlock()
			waiting = slices.DeleteFunc(waiting, func(other *tool) bool { return other == t })
			s.tellBuilding(waiting, len(tools))
		})
	}
	builds.Wait()
	for _, t := range tools {
		if s.tools[t.role] = append(s.tools[t.role], t); t.Program != nil {
			s.built = append(s.built, t.Program)
		}
	}
	for _, t := range tools {
		if _, asks := errors.AsType[*program.NeedsConsent](t.err); asks {
			return t.err
		}
	}
	for _, r := range wanted {
		if err := s.dropBroken(r); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) tellBuilding(waiting []*tool, total int) {
	var names []string
	for _, t := range waiting {
		names = append(names, t.name)
	}
	if names != nil {
		s.tell(progressBuilding.With("done", total-len(names), "total", total, "names", strings.Join(names, ", ")))
	}
}

func (s *Session) buildOne(ctx context.Context, r role, name string) (*program.Program, error) {
	options := s.buildOptions(r, name, s.options.Tools)
	built, err := program.Build(ctx, s.pathOf(name), options)
	if err != nil && options.PyPy { // it may not be installed
		options.PyPy = false
		built, err = program.Build(ctx, s.pathOf(name), options)
	}
	rejected, isRejected := errors.AsType[*program.CompileError](err)
	switch {
	case !isRejected:
		return built, err
	case options.Testlib == "" && strings.Contains(rejected.FirstLine(), program.TestlibHeader):
		return nil, msgNoTestlib.With("path", s.pathOf(program.TestlibHeader))
	}
	return nil, msgNotCompiled.With("output", excerpt(rejected.FirstLine()))
}

// excerpt makes one short line of what a program said.
func excerpt(said string) string {
	const longest = 200
	line := []rune(strings.Join(strings.Fields(said[:min(len(said), 8*longest)]), " "))
	if len(line) > longest {
		return string(line[:longest]) + "..."
	}
	return string(line)
}

// dropBroken passes over a role's broken programs with a note, unless none would be left.
func (s *Session) dropBroken(r role) error {
	var sound []*tool
	var faults []text.Message
	for _, t := range s.tools[r] {
		if t.err == nil {
			sound = append(sound, t)
		} else {
			faults = append(faults, s.broken(t.name, t.err))
		}
	}
	if sound == nil && faults != nil {
		return faults[0]
	}
	for _, fault := range faults {
		s.notes = append(s.notes, notePassedOver.With("fault", fault))
	}
	s.tools[r] = sound
	return nil
}

// failure words how a run ended that did not finish.
func failure(outcome program.Outcome) text.Message {
	switch outcome.Status {
	case program.TimedOut:
		return whyTooLong.With()
	case program.OutOfMemory:
		return whyTooMuchMemory.With()
	case program.OutputFlood:
		return whyTooMuchOutput.With("size", program.DefaultOutput>>20)
	}
	return whyCrashed.With("cause", outcome.Cause)
}
