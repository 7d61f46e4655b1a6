package build

import (
	"context"
	_ "embed"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sangeo/internal/toolchain"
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

// Checked makes the checked build, once. It is nil where there can be none.
func (p *Program) Checked(ctx context.Context) *Twin {
	if !p.Language.IsCOrCpp() {
		return nil
	}
	p.seconds.checkedOnce.Do(func() {
		p.WaitAhead()
		for _, r := range p.checkedRecipes() {
			if folder, err := p.compileChecked(ctx, r); err == nil {
				p.seconds.checked = p.Twin(folder, sanitizerSettings...)
				return
			}
		}
	})
	return p.seconds.checked
}

// Zeroed makes a build that differs from the checked one only in filling variables with zeros, or is nil.
func (p *Program) Zeroed(ctx context.Context) *Twin {
	for _, r := range p.checkedRecipes() {
		r = p.asChosen(r)
		if at := slices.Index(r.Arguments, fillVariables); at >= 0 {
			r.Arguments[at] = "-ftrivial-auto-var-init=zero"
			if folder, err := p.Compiler.Compile(ctx, r); err == nil {
				return p.Twin(folder, sanitizerSettings...)
			}
		}
	}
	return nil
}

// checkedRecipes lists the ways to check, best first.
func (p *Program) checkedRecipes() []Recipe {
	if p.Compiler.Family == toolchain.MSVC {
		return []Recipe{p.cRecipe(p.Dialect.Standard, "/Od", "/Z7", "/fsanitize=address", "/Fe"+executableName)}
	}
	if runtime.GOOS == "windows" && p.Compiler.Family == toolchain.GCC {
		return []Recipe{p.bareRecipe()}
	}
	return []Recipe{p.checkedRecipe("-fsanitize=address", "-pthread"), p.bareRecipe()}
}

func (p *Program) checkedRecipe(flags ...string) Recipe {
	return p.cRecipe(p.Dialect.Standard, slices.Concat([]string{
		"-O0", "-g1", "-w", languageChecks, fillVariables,
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	}, flags, []string{"-lm", "-o", executableName})...)
}

// bareRecipe suits a compiler such as MinGW, which can insert the checks but lacks the library
// that reports them. A small source of ours stands in for that.
func (p *Program) bareRecipe() Recipe {
	name := "sangeo_checks" + filepath.Ext(p.Source.CopyName)
	withoutLibrary := "-B./" // GCC insists on linking it, and finds an empty one there
	if p.Compiler.Family == toolchain.Clang {
		withoutLibrary = "-fno-sanitize-link-runtime"
	}
	r := p.checkedRecipe(name, withoutLibrary, "-static")
	r.Files[name], r.Files["libubsan.a"] = bareRuntime, "!<arch>\n"
	r.Files["libsanitizer.spec"] = "*link_libubsan: -lm\n"
	return r
}

func (p *Program) compileChecked(ctx context.Context, r Recipe) (folder string, err error) {
	r = p.asChosen(r)
	folder, err = p.Compiler.Compile(ctx, r)
	if output, _ := Rejection(err); strings.Contains(output, fillVariables) { // before GCC 12
		return p.Compiler.Compile(ctx, r.Without(fillVariables))
	}
	return folder, err
}
