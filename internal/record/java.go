package record

import (
	"context"
	_ "embed"
	"regexp"
	"strconv"

	"sangeo/internal/build"
	"sangeo/internal/record/snapshot/javaprobe"
)

var (
	//go:embed support/probe/Probe.java
	javaProbe string
	//go:embed support/probe/Recorder.java
	javaRecorderSource string
	//go:embed support/probe/Copier.java
	javaCopier string
	//go:embed support/probe/Copy.java
	javaCopy string
	//go:embed support/probe/Shape.java
	javaShape string
)

func javaRecorder(ctx context.Context, p *build.Program) (*Recorder, error) {
	p.WaitAhead()
	library, err := p.Compiler.Compile(ctx, build.Javac(map[string]string{
		"Probe.java": javaProbe, "Recorder.java": javaRecorderSource,
		"Copier.java": javaCopier, "Copy.java": javaCopy, "Shape.java": javaShape,
	}))
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b, err := buildProbedJava(ctx, p, library, nil)
	if output, rejected := build.Rejection(err); rejected { // do without the methods that the probes have upset
		b, err = buildProbedJava(ctx, p, library, linesOfErrors(output))
	}
	if err != nil {
		return nil, cannotRecord.With("cause", err.Error()) // not a CompileError: the learner's source is sound
	}
	return b.recorder(), nil
}

func buildProbedJava(ctx context.Context, p *build.Program, library string, spared []int) (*probedBuild, error) {
	probed, sites := javaprobe.Insert(p.Source.Copy(), spared)
	plan, err := p.JavaVariant(ctx, probed, library)
	return &probedBuild{original: p, plan: plan, sites: sites}, err
}

func linesOfErrors(output string) (lines []int) {
	for _, match := range regexp.MustCompile(`(?i)\.java:(\d+): `).FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[1])
		lines = append(lines, line)
	}
	return lines
}
