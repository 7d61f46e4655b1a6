package program

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/program/source"
	"sangeo/internal/text"
)

// cWarnings are for what builds here and may not on the judge.
func (p *Program) cWarnings(ctx context.Context, demands Demands) []text.Message {
	warnings := append(p.code.microsoftisms(), p.headerAdvice(p.code.hasNeighbour)...)
	if globalsSize(filepath.Join(p.built, executableName)) >= 2<<30 {
		warnings = append(warnings, hugeGlobals.With())
	}
	return append(warnings, p.standardWarnings(ctx, demands)...)
}

// compileHints say what to do about a compile error whose own words do not.
func (p *Program) compileHints(output string) []text.Message {
	hints := append(p.code.microsoftisms(), p.headerAdvice(func(name string) bool {
		return !p.code.hasNeighbour(name) && strings.Contains(p.complaintIn(output), name)
	})...)
	if containsAny(output, "relocation truncated", "relocation R_X86_64", "is too large", "exceeds maximum object size", "C2148", "LNK1248") {
		hints = append(hints, hugeGlobals.With())
	}
	if containsAny(output, "undefined reference to", "undefined symbol", "Undefined symbols", "LNK2019") && hints == nil {
		hints = append(hints, severalFiles.With("file", p.code.name))
	}
	return hints
}

// headerAdvice is for the first header of the learner's own that matters.
func (p *Program) headerAdvice(matters func(name string) bool) []text.Message {
	for i, token := range p.code.tokens {
		if token.Kind != source.String || p.code.tokens.At(i-1) != "include" || !matters(token.Value) {
			continue
		}
		advice := ownHeader
		if name := strings.ToLower(token.Value); name == "pch.h" || name == "stdafx.h" {
			advice = precompiledHeader
		}
		return []text.Message{advice.With("file", p.code.name, "line", token.Line, "name", token.Value)}
	}
	return nil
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

var (
	precompiledHeader = text.Entry{
		EN: "{file}:{line} includes {name}, which belongs to a Visual Studio project. The judge has no such file: delete that line, and include the standard headers that you need.",
		KO: "{file} {line}번째 줄의 {name}{은/는} Visual Studio 프로젝트용 헤더라 채점 서버에는 없습니다. 그 줄을 지우고 필요한 표준 헤더를 직접 include하세요.",
	}
	ownHeader = text.Entry{
		EN: "{file}:{line} includes {name}, but the judge takes one file. Paste what you need from it, and from any source that goes with it, into {file}.",
		KO: "{file} {line}번째 줄에서 {name} 파일을 include하지만 채점 서버는 파일 하나만 받습니다. 그 헤더와 딸린 소스에서 필요한 내용을 {file}에 붙여 넣으세요.",
	}
	severalFiles = text.Entry{
		EN: "A function or variable is needed that {file} does not define. If the program is in several files, put it all into one, since the judge takes one file.",
		KO: "필요한 함수나 변수의 정의가 {file}에 없습니다. 프로그램이 여러 파일로 나뉘어 있다면 하나로 합치세요. 채점 서버는 파일 하나만 받습니다.",
	}
	hugeGlobals = text.Entry{
		EN: "The arrays take gigabytes, far beyond the judge's memory. Size them by the problem's bounds.",
		KO: "배열의 크기가 기가바이트 단위라 채점 서버의 메모리를 훨씬 넘습니다. 문제의 입력 범위에 맞게 줄이세요.",
	}
)
