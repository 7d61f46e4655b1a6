package program

import (
	"context"
	_ "embed"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sangeo/internal/program/toolchain"
)

// A checked build is a second build of a C or C++ source, which says where its behaviour is undefined.

//go:embed support/checks.c
var bareRuntime string

const (
	// languageChecks leave out what right programs do on purpose, such as a cast between pointers.
	languageChecks = "-fsanitize=bounds,null,return,shift,signed-integer-overflow,integer-divide-by-zero"
	// fillVariables starts each local variable with garbage, so that an answer that rests on it changes.
	fillVariables = "-ftrivial-auto-var-init=pattern"
)

var sanitizerSettings = []string{
	"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:handle_sigill=1:" +
		"allow_addr2line=1:print_legend=0:color=never:quarantine_size_mb=16",
	"UBSAN_OPTIONS=color=never",
}

// BuildChecked makes the checked build, once. Undefined needs it, so call this early to have it
// made while other work goes on. Where there can be no such build, nothing is said.
func (p *Program) BuildChecked(ctx context.Context) {
	if !p.isCOrCpp() {
		return
	}
	p.checkedOnce.Do(func() {
		p.ahead.Wait()
		for _, r := range p.checkedRecipes() {
			if folder, err := p.compileChecked(ctx, r); err == nil {
				p.checked = p.twinIn(folder)
				return
			}
		}
	})
}

// checkedRecipes lists the ways to check, best first.
func (p *Program) checkedRecipes() []recipe {
	if p.tool.Family == toolchain.MSVC {
		return []recipe{p.cRecipe(p.standard, "/Od", "/Z7", "/fsanitize=address", "/Fe"+executableName)}
	}
	if runtime.GOOS == "windows" && p.tool.Family == toolchain.GCC {
		return []recipe{p.bareRecipe()}
	}
	return []recipe{p.checkedRecipe("-fsanitize=address", "-pthread"), p.bareRecipe()}
}

func (p *Program) checkedRecipe(flags ...string) recipe {
	return p.cRecipe(p.standard, slices.Concat([]string{
		"-O0", "-g1", "-w", languageChecks, fillVariables,
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	}, flags, []string{"-lm", "-o", executableName})...)
}

// bareRecipe suits a compiler such as MinGW, which can insert the checks but lacks the library
// that reports them. A small source of ours stands in for that.
func (p *Program) bareRecipe() recipe {
	name := "sangeo_checks" + filepath.Ext(p.code.copyName)
	withoutLibrary := "-B./" // GCC insists on linking it, and finds an empty one there
	if p.tool.Family == toolchain.Clang {
		withoutLibrary = "-fno-sanitize-link-runtime"
	}
	r := p.checkedRecipe(name, withoutLibrary, "-static")
	r.files[name], r.files["libubsan.a"] = bareRuntime, "!<arch>\n"
	r.files["libsanitizer.spec"] = "*link_libubsan: -lm\n"
	return r
}

func (p *Program) compileChecked(ctx context.Context, r recipe) (folder string, err error) {
	r = p.asChosen(r)
	folder, err = p.compile(ctx, r)
	if output, _ := rejection(err); strings.Contains(output, fillVariables) { // before GCC 12
		return p.compile(ctx, r.without(fillVariables))
	}
	return folder, err
}

// twinIn is a program that has p's files around it, and runs the executable in the folder.
func (p *Program) twinIn(folder string) *Program {
	twin := &Program{Language: p.Language, code: p.code, files: p.files, built: folder, held: p.held}
	twin.cold = func(_ context.Context, s setting) (how launch, err error) {
		executable := filepath.Join(folder, executableName)
		if runtime.GOOS == "windows" {
			executable, err = p.copyWithStack(executable, min(s.stack, largestLinkedStack))
		}
		return launch{argv: []string{executable}, env: slices.Concat(p.tool.Env, sanitizerSettings)}, err
	}
	return twin
}
