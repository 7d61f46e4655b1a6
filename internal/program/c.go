package program

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/program/toolchain"
)

func (p *Program) isCOrCpp() bool { return p.code != nil && (p.Language == C || p.Language == Cpp) }

type attempt struct {
	recipe recipe
	folder string
	err    error
}

func (p *Program) attemptC(ctx context.Context, r recipe) attempt {
	folder, err := p.compile(ctx, r)
	if output, _ := rejection(err); strings.Contains(output, "cannot find -l") { // no static libraries
		r = r.without("-static")
		folder, err = p.compile(ctx, r)
	}
	return attempt{r, folder, err}
}

func (p *Program) linkFlags(extra []string) []string {
	switch {
	case p.tool.Family == toolchain.MSVC:
		return []string{"/Fe" + executableName}
	case p.code.tokens.Mentions("thread", "async", "pthread_create"): // these crash in an older static glibc
		extra = append(extra, "-pthread")
	case runtime.GOOS != "darwin": // as on Baekjoon; it also starts several times sooner
		extra = append(extra, "-static")
	}
	return append(extra, "-lm", "-o", executableName)
}

// dialectFlags ask for a standard and for the warnings that Undefined reads. They also keep as
// warnings what the judge's GCC only warns of, and newer or other compilers refuse.
func (p *Program) dialectFlags(standard string) []string {
	if p.tool.Family == toolchain.MSVC {
		return []string{"/nologo", "/std:" + cmp.Or(msvcStandards[standard], standard), "/O2", "/EHsc", "/utf-8", "/Zc:__cplusplus",
			"/DONLINE_JUDGE", "/DBOJ", "/D_CRT_SECURE_NO_WARNINGS", "/Iinclude"}
	}
	flags := []string{"-std=" + strings.Replace(cmp.Or(draftNames[standard], standard), "c", "gnu", 1), "-O2", "-pipe",
		"-Wuninitialized", "-Wreturn-type", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"}
	switch {
	case p.tool.Family == toolchain.Clang:
		flags = append(flags, "-Wno-unknown-warning-option")
		for _, name := range [...]string{
			"c++11-narrowing", "register", "return-type", "return-mismatch", "implicit-function-declaration", "implicit-int",
			"int-conversion", "incompatible-pointer-types", "incompatible-function-pointer-types",
		} {
			flags = append(flags, "-Wno-error="+name)
		}
	case p.Language == C && gccRelease(p.tool.Version) >= 14: // an older one complains of the flag
		flags = append(flags, "-fpermissive")
	}
	return flags
}

// gccRelease reads the 14 in "gcc (Rev2, Built by MSYS2 project) 14.2.0".
func gccRelease(version string) (release int) {
	first, _, _ := strings.Cut(version, "\n")
	for rest := range strings.SplitSeq(first, ") ") {
		if _, err := fmt.Sscanf(rest, "%d", &release); err == nil {
			return release
		}
	}
	return 0
}

func (p *Program) cRecipe(standard string, last ...string) recipe {
	searchIn, includeFrom, flags := "-iquote", "-I", p.dialectFlags(standard)
	if p.tool.Family == toolchain.MSVC {
		searchIn, includeFrom = "/I", "/I"
	}
	for _, folder := range p.options.Includes {
		flags = append(flags, includeFrom+folder)
	}
	r := p.recipe(slices.Concat(flags, []string{p.code.copyName}, last)...)
	if strings.Contains(p.code.text, allHeaders) {
		r.files["include/"+allHeaders] = allHeadersShim
	}
	headers := p.code.neighbours("", "include")
	if headers != nil {
		r.arguments = append(r.arguments, searchIn+p.code.folder)
	}
	r.salt = p.salt
	for _, name := range headers { // copied too, for a compiler that cannot open the learner's folder
		if content, err := os.ReadFile(filepath.Join(p.code.folder, name)); err == nil && filepath.IsLocal(name) {
			r.files[name] = decode.Text(content)
		}
	}
	return p.withTestlib(r)
}
