package program

import (
	"context"
	_ "embed"
	"regexp"
	"strconv"

	"sangeo/internal/program/snapshot/javaprobe"
)

var (
	//go:embed support/probe/Probe.java
	javaProbe string
	//go:embed support/probe/Recorder.java
	javaRecorder string
	//go:embed support/probe/Copier.java
	javaCopier string
	//go:embed support/probe/Copy.java
	javaCopy string
	//go:embed support/probe/Shape.java
	javaShape string
)

func (p *Program) javaRecorder(ctx context.Context) (*Recorder, error) {
	p.ahead.Wait()
	library, err := p.compile(ctx, javac(map[string]string{
		"Probe.java": javaProbe, "Recorder.java": javaRecorder,
		"Copier.java": javaCopier, "Copy.java": javaCopy, "Shape.java": javaShape,
	}))
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b, err := p.buildProbedJava(ctx, library, nil)
	if output, rejected := rejection(err); rejected { // do without the methods that the probes have upset
		b, err = p.buildProbedJava(ctx, library, linesOfErrors(output))
	}
	if err != nil {
		return nil, cannotRecord.With("cause", err.Error()) // not a CompileError: the learner's source is sound
	}
	return b.recorder(), nil
}

func (p *Program) buildProbedJava(ctx context.Context, library string, spared []int) (*probedBuild, error) {
	probedText, sites := javaprobe.Insert(p.code.copy(), spared)
	probedCode := *p.code
	probedCode.text, probedCode.edits = probedText, nil
	probed := &Program{Language: Java, code: &probedCode, tool: p.tool, cache: p.cache, files: p.files, held: p.held}
	err := probed.buildJava(ctx, library)
	probed.background.Wait()
	return &probedBuild{original: p, files: p.files, cold: probed.cold, warm: probed.warm, sites: sites}, err
}

func linesOfErrors(output string) (lines []int) {
	for _, match := range regexp.MustCompile(`(?i)\.java:(\d+): `).FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[1])
		lines = append(lines, line)
	}
	return lines
}
