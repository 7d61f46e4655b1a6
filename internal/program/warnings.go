package program

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

// Demands are what a judge asks of a source beyond the right answers.
type Demands struct {
	Judge       text.Entry
	JavaClass   string // the class that must hold main
	JavaRelease int    // the Java version it compiles with, or 0
	CppStandard string // such as "c++14", or ""
	Stack       int64  // bytes, or 0; what NeedsMoreStack should try
}

// Warnings lists what we tolerate in the source and the judge would not. It may run the compiler.
func (p *Program) Warnings(ctx context.Context, demands Demands) (warnings []text.Message) {
	if p.code == nil {
		return nil
	}
	warnedLine := 0
	for _, redirect := range p.code.redirects {
		warning := readsFile
		if redirect.Writes {
			warning = writesFile
		} else if redirect.Guarded {
			warning = mayReadFile
		}
		if redirect.Line != warnedLine {
			warnings, warnedLine = append(warnings, warning.With(p.code.name, redirect.Line)), redirect.Line
		}
	}
	if p.Language == C || p.Language == Cpp {
		warnings = append(warnings, p.cWarnings()...)
	}
	switch {
	case p.Language == Java:
		warnings = append(warnings, p.javaWarnings(ctx, demands)...)
	case p.Language == Cpp && demands.CppStandard != "":
		if complaint := p.complaintUnder(ctx, demands.CppStandard); complaint != "" {
			warnings = append(warnings, tooNew.With(demands.Judge, strings.ToUpper(demands.CppStandard), complaint))
		}
	}
	return warnings
}

// cWarnings are for what Visual Studio forgives.
func (p *Program) cWarnings() (warnings []text.Message) {
	log, _ := os.ReadFile(filepath.Join(p.built, logName))
	if complaint := p.firstLineWith(string(p.inLearnersTerms(log, p.built)), "no return statement"); complaint != "" {
		warnings = append(warnings, lacksReturn.With(complaint))
	}
	return append(warnings, p.code.microsoftisms()...)
}

// microsoftisms names what only Visual Studio's compiler accepts, unless a macro stands in for it.
func (c *code) microsoftisms() []text.Message {
	for i, token := range c.tokens {
		name := token.Text
		switch {
		case c.tokens.At(i-1) == "define" && strings.HasSuffix(name, "_s"):
			return nil
		case name == "main" && c.tokens.At(i-1) == "void":
			return []text.Message{visualStudioOnly.With(c.name, token.Line, "void main", "int main")}
		case slices.Contains([]string{"scanf_s", "fscanf_s", "printf_s", "freopen_s", "fopen_s"}, name):
			return []text.Message{visualStudioOnly.With(c.name, token.Line, name, strings.TrimSuffix(name, "_s"))}
		}
	}
	return nil
}

func (p *Program) javaWarnings(ctx context.Context, demands Demands) (warnings []text.Message) {
	file := p.code.java
	if file.Package != "" {
		warnings = append(warnings, hasPackage.With(p.code.name, file.PackageLine, demands.Judge))
	}
	if demands.JavaClass != "" && file.MainClass != demands.JavaClass {
		warnings = append(warnings, wrongClass.With(demands.Judge, demands.JavaClass, strings.ReplaceAll(file.MainClass, "$", ".")))
	} else if demands.JavaClass != "" && file.PublicClass != "" && file.PublicClass != demands.JavaClass {
		warnings = append(warnings, otherPublicClass.With(demands.Judge, demands.JavaClass, file.PublicClass))
	}
	if demands.JavaRelease > 0 && p.tool.Release > demands.JavaRelease {
		release := strconv.Itoa(demands.JavaRelease)
		_, err := p.compile(ctx, p.javaRecipe("--release", release))
		if output, _ := rejection(err); p.firstLineWith(output, "") != "" {
			warnings = append(warnings, tooNew.With(demands.Judge, "Java "+release, p.firstLineWith(output, "")))
		}
	}
	return warnings
}

// complaintUnder is the compiler's first objection to the source under an older standard. New
// compilers let some newer syntax through with a warning, which counts as well.
func (p *Program) complaintUnder(ctx context.Context, standard string) string {
	r := p.syntaxRecipe(standard)
	lean, applies := p.withLeanHeaders(r)
	folder, err := p.compile(ctx, lean)
	if err != nil && applies {
		folder, err = p.compile(ctx, r)
	}
	if output, rejected := rejection(err); rejected {
		return p.firstLineWith(output, "error")
	}
	log, _ := os.ReadFile(filepath.Join(folder, logName))
	return p.firstLineWith(string(p.inLearnersTerms(log, folder)), "only available with", "-Wc++17-extensions", "-Wc++20-extensions")
}

// FinalWarnings are those that take runs or much time to find, and so suit a program that has passed.
func (p *Program) FinalWarnings(ctx context.Context, demands Demands) []text.Message {
	if late := p.late.all(); len(late) > 0 && len(p.code.redirects) == 0 {
		return []text.Message{readFile.With(p.code.name, late[0])}
	}
	return p.headerWarnings(ctx, demands)
}

// headerWarnings compiles with the whole of bits/stdc++.h, as the judge will. There a global such as
// visit clashes with a header that Build left out.
func (p *Program) headerWarnings(ctx context.Context, demands Demands) []text.Message {
	if p.code == nil || p.Language != Cpp || demands.CppStandard != "" && p.complaintUnder(ctx, demands.CppStandard) != "" {
		return nil
	}
	standard := cmp.Or(demands.CppStandard, p.standards()[0])
	r := p.syntaxRecipe(standard)
	if _, applies := p.withLeanHeaders(r); !applies {
		return nil
	}
	_, err := p.compile(ctx, r)
	if output, _ := rejection(err); p.firstLineWith(output, "error") != "" {
		return []text.Message{rejectedWhole.With(strings.ToUpper(standard), p.firstLineWith(output, "error"))}
	}
	return nil
}

func (p *Program) syntaxRecipe(standard string) recipe {
	if p.tool.Family == toolchain.MSVC {
		return p.cRecipe(standard, "/Zs")
	}
	return p.cRecipe(standard, "-fsyntax-only")
}

// firstLineWith finds the first message about the learner's file that has one of the phrases.
func (p *Program) firstLineWith(output string, phrases ...string) string {
	for line := range strings.Lines(output) {
		for _, phrase := range phrases {
			if rest, ours := strings.CutPrefix(line, p.code.name); ours && strings.Contains(rest, phrase) {
				return strings.TrimSpace(line)
			}
		}
	}
	return ""
}
