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
			warnings, warnedLine = append(warnings, warning.With("file", p.code.name, "line", redirect.Line)), redirect.Line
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
			warnings = append(warnings, tooNew.With("judge", demands.Judge, "version", strings.ToUpper(demands.CppStandard), "complaint", complaint))
		}
	}
	return warnings
}

// cWarnings are for what Visual Studio forgives.
func (p *Program) cWarnings() (warnings []text.Message) {
	log, _ := os.ReadFile(filepath.Join(p.built, logName))
	if complaint := p.firstLineWith(string(p.inLearnersTerms(log, p.built)), "no return statement"); complaint != "" {
		warnings = append(warnings, lacksReturn.With("complaint", complaint))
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
			return []text.Message{visualStudioOnly.With("file", c.name, "line", token.Line, "name", "void main", "instead", "int main")}
		case slices.Contains([]string{"scanf_s", "fscanf_s", "printf_s", "freopen_s", "fopen_s"}, name):
			return []text.Message{visualStudioOnly.With("file", c.name, "line", token.Line, "name", name, "instead", strings.TrimSuffix(name, "_s"))}
		}
	}
	return nil
}

func (p *Program) javaWarnings(ctx context.Context, demands Demands) (warnings []text.Message) {
	file := p.code.java
	if file.Package != "" {
		warnings = append(warnings, hasPackage.With("file", p.code.name, "line", file.PackageLine, "judge", demands.Judge))
	}
	if demands.JavaClass != "" && file.MainClass != demands.JavaClass {
		warnings = append(warnings, wrongClass.With("judge", demands.Judge, "wanted", demands.JavaClass, "actual", strings.ReplaceAll(file.MainClass, "$", ".")))
	} else if demands.JavaClass != "" && file.PublicClass != "" && file.PublicClass != demands.JavaClass {
		warnings = append(warnings, otherPublicClass.With("judge", demands.Judge, "wanted", demands.JavaClass, "actual", file.PublicClass))
	}
	if demands.JavaRelease > 0 && p.tool.Release > demands.JavaRelease {
		release := strconv.Itoa(demands.JavaRelease)
		_, err := p.compile(ctx, p.javaRecipe("--release", release))
		if output, _ := rejection(err); p.firstLineWith(output, "") != "" {
			warnings = append(warnings, tooNew.With("judge", demands.Judge, "version", "Java "+release, "complaint", p.firstLineWith(output, "")))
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
		return []text.Message{readFile.With("file", p.code.name, "name", late[0])}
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
		return []text.Message{rejectedWhole.With("version", strings.ToUpper(standard), "complaint", p.firstLineWith(output, "error"))}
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
