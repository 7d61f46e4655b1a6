package program

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"sangeo/internal/program/cache"
	"sangeo/internal/program/source"
	"sangeo/internal/program/toolchain"
)

const allHeaders = "bits/stdc++.h"

//go:embed support/stdc++.h
var allHeadersShim string

// standards are tried in order, since a judge offers several and each rejects some sound
// programs: a global named size or data compiles only before C++17.
func (p *Program) standards() []string {
	if p.Language == C {
		return []string{"c11", "c2x"}
	}
	return []string{"c++17", "c++14", "c++20"}
}

func (p *Program) compileC(ctx context.Context, linkerFlags []string) (folder string, err error) {
	var first recipe
	var firstError error
	for i, standard := range p.standards() {
		r := p.cRecipe(standard, p.linkFlags(linkerFlags)...)
		if i == 0 {
			r.speedUps = p.precompiledHeaders(ctx, r, standard)
		}
		folder, err = p.compile(ctx, r)
		if output, _ := rejection(err); strings.Contains(output, "cannot find -l") { // no static libraries
			r.arguments = slices.DeleteFunc(r.arguments, func(flag string) bool { return flag == "-static" })
			folder, err = p.compile(ctx, r)
		}
		if _, rejected := rejection(err); !rejected {
			return folder, err
		}
		if output, _ := rejection(firstError); firstError == nil || strings.Contains(output, "unrecognized command") {
			first, firstError = r, err
		}
	}
	return "", p.blame(ctx, firstError, first, "#include <stdio.h>\nint main(void) { return 0; }\n")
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

func gccFlags(standard string) []string {
	return []string{"-std=" + strings.Replace(standard, "c", "gnu", 1), "-O2", "-pipe", "-DONLINE_JUDGE", "-DBOJ"}
}

func (p *Program) cRecipe(standard string, last ...string) recipe {
	flags, searchIn := append(gccFlags(standard), "-idirafter", "include"), "-iquote"
	if p.tool.Family == toolchain.MSVC {
		searchIn, flags = "/I", []string{"/nologo", "/std:" + standard, "/O2", "/EHsc", "/utf-8", "/Zc:__cplusplus",
			"/DONLINE_JUDGE", "/DBOJ", "/D_CRT_SECURE_NO_WARNINGS", "/Iinclude"}
	}
	r := p.recipe(slices.Concat(flags, []string{p.code.copyName}, last)...)
	if strings.Contains(p.code.text, allHeaders) {
		r.files["include/"+allHeaders] = allHeadersShim
	}
	headers := p.code.neighbours("", "include")
	if headers != nil { // they may include others that have changed, so this build is never reused
		r.arguments, r.salt = append(r.arguments, searchIn+p.code.folder), time.Now().String()
	}
	for _, name := range headers { // copied too, for a compiler that cannot open the learner's folder
		if content, err := os.ReadFile(filepath.Join(p.code.folder, name)); err == nil && filepath.IsLocal(name) {
			r.files[name] = source.Decode(content)
		}
	}
	return r
}

// precompiledHeaders returns the flags that use a precompiled bits/stdc++.h. Making it takes as
// long as several compiles, so that waits for the second source that could use it.
func (p *Program) precompiledHeaders(ctx context.Context, build recipe, standard string) []string {
	if p.Language != Cpp || p.tool.Family != toolchain.GCC || !strings.Contains(p.code.text, allHeaders) ||
		p.cache.Temporary() || cache.Touch(p.entryFor(build)) {
		return nil
	}
	r := recipe{
		files:     map[string]string{"bits/all.h": "#include <" + allHeaders + ">\n"},
		arguments: append(gccFlags(standard), "-x", "c++-header", "bits/all.h", "-o", allHeaders+".gch"),
	}
	folder := p.entryFor(r)
	if cache.Touch(folder) {
		return []string{"-I../" + filepath.Base(folder)}
	}
	if wanted := p.cache.Path("wanted", folder); cache.Touch(wanted) {
		p.background.Go(func() { _, _ = p.compile(ctx, r) })
	} else {
		_ = p.cache.Ensure(wanted, func(string) error { return nil })
	}
	return nil
}
