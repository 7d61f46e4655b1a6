//go:build slow

package examples_test

import (
	"strings"
	"testing"

	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

// The solutions are taken as a Korean reader gets them, since Hangul is what upsets compilers.
func TestTheRulesAgreeWithEverySolution(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for suffix, kind := range map[string]toolchain.Kind{"cpp": toolchain.CXX, "java": toolchain.Java, "py": toolchain.Python} {
			t.Run(suffix, func(t *testing.T) {
				source, err := p.Source("solution."+suffix, text.Korean)
				if err != nil {
					t.Fatal(err)
				}
				judge := p.Judge
				solution := build(t, kind, corpus.Program{Name: judge.JavaClass + "." + suffix, Source: source})
				for _, warning := range solution.Warnings(t.Context(), program.Demands{
					Judge: judge.Name, JavaClass: judge.JavaClass, JavaRelease: judge.JavaRelease,
					CppStandard: judge.CppStandard, RefusedPython: strings.Fields(judge.RefusedPython),
				}) {
					t.Error(warning)
				}
				perShape := uint64(3)
				if kind == toolchain.CXX {
					perShape = 50
				}
				holdRulesTo(t, p, solution, perShape)
			})
		}
	})
}
