package program

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

// cWarnings are for what Visual Studio forgives.
func (p *Program) cWarnings() (warnings []text.Message) {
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
