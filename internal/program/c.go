package program

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"sangeo/internal/program/source"
	"sangeo/internal/program/toolchain"
)

func (p *Program) isCOrCpp() bool { return p.code != nil && (p.Language == C || p.Language == Cpp) }

// standards are tried in order, since a judge offers several and each rejects some sound
// programs: a global named size or data compiles only before C++17.
func (p *Program) standards() []string {
	if p.Language == C {
		return []string{"c11", "c2x"}
	}
	return []string{"c++17", "c++14", "c++20"}
}

func (p *Program) compileC(ctx context.Context, linkerFlags []string) (string, error) {
	var recipes []recipe
	for _, standard := range p.standards() {
		recipes = append(recipes, p.cRecipe(standard, p.linkFlags(linkerFlags)...))
	}
	likeliest, lean := p.withLeanHeaders(recipes[0])
	first := p.attemptC(ctx, likeliest)
	if _, rejected := rejection(first.err); !rejected {
		p.standard, p.lean = p.standards()[0], lean
		return first.folder, first.err
	}
	// A real mistake is rejected by every one of them, so they run side by side.
	others, cancel := context.WithCancel(ctx)
	defer cancel()
	attempts := make([]chan attempt, len(recipes))
	for i, r := range recipes {
		if attempts[i] = make(chan attempt, 1); p.entryFor(r) == p.entryFor(likeliest) {
			attempts[i] <- first
		} else {
			p.background.Go(func() { attempts[i] <- p.attemptC(others, r) })
		}
	}
	var shown attempt
	for i, pending := range attempts {
		tried := <-pending
		if _, rejected := rejection(tried.err); !rejected {
			p.standard = p.standards()[i]
			return tried.folder, tried.err
		}
		if output, rejected := rejection(shown.err); !rejected || strings.Contains(output, "unrecognized command") { // an old GCC
			shown = tried
		}
	}
	return "", p.blame(ctx, shown.err, shown.recipe, "#include <stdio.h>\nint main(void) { return 0; }\n")
}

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

func (p *Program) cRecipe(standard string, last ...string) recipe {
	searchIn, flags := "-iquote", []string{"-std=" + strings.Replace(standard, "c", "gnu", 1), "-O2", "-pipe", "-Wuninitialized", "-Wreturn-type",
		"-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"}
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
