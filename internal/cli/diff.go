package cli

import (
	"errors"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// A diffRun is one use of the diff command.
type diffRun struct {
	*app
	logPath, sourcePath string
	layers, phases      string
	toolchain           program.Options
	options             logdiff.Options
	asJSON, ascii       bool

	problem  *problem.Problem
	instance problem.Instance
	warnings []text.Message
}

func (a *app) diffCommand() *cobra.Command {
	r, firstStep := &diffRun{app: a}, 0
	var command *cobra.Command
	command = a.problemCommand(usage{line: "diff PROBLEM FILE --log FILE | --source SOURCE", short: helpDiff, long: helpDiffLong, most: 1},
		func(p *problem.Problem, args []string) error {
			if r.problem = p; command.Flags().Changed("first-step") {
				r.options.FirstStep = &firstStep
			}
			return r.run(fileArgument(args))
		})
	flags := command.Flags()
	flags.StringVar(&r.logPath, "log", "", a.word(flagDiffLog))
	flags.StringVar(&r.sourcePath, "source", "", a.word(flagDiffSource))
	flags.StringVar(&r.layers, "layer", "", a.word(flagDiffLayer))
	flags.StringVar(&r.phases, "phase", "", a.word(flagDiffPhase))
	flags.Var(ranged{&firstStep, 0, math.MaxInt32}, "first-step", a.word(flagDiffFirstStep))
	flags.Var(ranged{&r.options.Case, 1, math.MaxInt32}, "case", a.word(flagDiffCase))
	flags.BoolVar(&r.options.Exact, "exact", false, a.word(flagDiffExact))
	flags.BoolVar(&r.ascii, "ascii", false, a.word(flagTraceASCII))
	a.jsonFlag(command, &r.asJSON)
	a.toolchainFlags(command, &r.toolchain)
	a.completeFrom(command, "layer", func(p *problem.Problem) []string { return layerIDs(&p.Scene) })
	a.completeFrom(command, "phase", func(p *problem.Problem) []string { return phaseIDs(&p.Scene) })
	return command
}

func (r *diffRun) run(inputPath string) error {
	switch {
	case (r.logPath == "") == (r.sourcePath == ""):
		return msgDiffLogOrSource.With()
	case r.logPath == standardInput && inputPath == standardInput:
		return msgDiffTwoFromInput.With()
	}
	if err := errors.Join(r.parseLayers(), r.parsePhases()); err != nil {
		first, _ := errors.AsType[text.Message](err)
		return first
	}
	if err := r.readInstance(inputPath); err != nil {
		return err
	}
	log, err := r.readLog()
	if rejected, ok := errors.AsType[*program.CompileError](err); ok {
		return r.reportCompileError(rejected)
	} else if err != nil {
		return err
	}
	findings, err := logdiff.Compare(r.problem, r.instance, log, r.options)
	if err != nil {
		return r.reportNoFit(err)
	}
	if r.asJSON {
		err = r.printJSON(r.findingsJSON(findings))
	} else {
		err = r.print(r.report(findings))
	}
	if err == nil && findings[len(findings)-1].Departure != nil {
		return errFailed
	}
	return err
}

func (r *diffRun) readInstance(path string) error {
	inputs, notes, err := r.readInputs(r.problem, path)
	if err != nil {
		return err
	}
	if len(inputs) > 1 {
		return msgDiffSeveralInputs.With("count", len(inputs))
	}
	r.instance, r.warnings = inputs[0], append(notes, r.warnOfViolations(inputs...)...)
	if cases := len(problem.Cases(r.instance)); r.options.Case > cases {
		return msgFlagValue.With("flag", "case", "wanted", valueBetween.With("least", 1, "most", cases), "value", r.options.Case)
	}
	return nil
}

// parseLayers reads a list such as "sharks,scent-owner+scent-strength,skip".
func (r *diffRun) parseLayers() error {
	const skip = "skip"
	if r.layers == "" {
		return nil
	}
	ids := append(layerIDs(&r.problem.Scene), skip)
	for board := range strings.SplitSeq(r.layers, ",") {
		var layers []int
		for name := range strings.SplitSeq(board, "+") {
			name = problem.IDFor(name, logdiff.Comparable(&r.problem.Scene), func(l frame.Layer) (string, text.Entry) { return l.ID, l.Name })
			chosen, err := problem.Choose(kindLayer, strings.TrimSpace(name), ids)
			if err != nil {
				return err
			}
			layer := logdiff.Ignored
			for i, about := range r.problem.Scene.Layers {
				if about.ID == ids[chosen] {
					layer = i
				}
			}
			layers = append(layers, layer)
		}
		r.options.Layers = append(r.options.Layers, layers)
	}
	return nil
}

func (r *diffRun) parsePhases() error {
	if r.phases == "" {
		return nil
	}
	for name := range strings.SplitSeq(r.phases, ",") {
		name = problem.IDFor(name, r.problem.Scene.Phases, func(p frame.Phase) (string, text.Entry) { return p.ID, p.Name })
		phase, err := problem.Choose(kindPhase, strings.TrimSpace(name), phaseIDs(&r.problem.Scene))
		if err != nil {
			return err
		}
		r.options.Phases = append(r.options.Phases, phase)
	}
	if layers, phases := len(r.options.Layers), len(r.options.Phases); layers > 1 && phases > 1 && layers != phases {
		return msgDiffListsDiffer.With("layers", layers, "phases", phases)
	}
	return nil
}

func layerIDs(scene *frame.Scene) (ids []string) {
	for _, layer := range logdiff.Comparable(scene) {
		ids = append(ids, layer.ID)
	}
	return ids
}

func phaseIDs(scene *frame.Scene) (ids []string) {
	for _, phase := range scene.Phases {
		ids = append(ids, phase.ID)
	}
	return ids
}
