package program

import (
	"path/filepath"
	"strings"

	"sangeo/internal/program/source"
	"sangeo/internal/text"
)

// objectToC is for what builds here and may not on the judge. What stands under an #if is never certain.
func (p *Program) objectToC(found *Objections) {
	executable := filepath.Join(p.built, executableName)
	if isForWindows(executable) { // elsewhere, a source that has built does not really use them
		p.code.objectToVisualStudio(found)
	}
	p.objectToVoidMain(found)
	p.code.objectToHeaders(found, func(include source.Include) bool {
		return include.IsWindowsOnly() && isForWindows(executable) || include.Quoted && include.Name != allHeaders && p.code.hasNeighbour(include.Name)
	})
	if globalsSize(executable) >= 2<<30 {
		found.add(false, hugeGlobals.With())
	}
}

// compileHints say what to do about a compile error whose own words do not.
func (p *Program) compileHints(output string) []text.Message {
	var found Objections
	p.code.objectToVisualStudio(&found)
	p.objectToVoidMain(&found)
	p.code.objectToHeaders(&found, func(include source.Include) bool {
		return (include.Quoted || include.IsWindowsOnly()) && !p.code.hasNeighbour(include.Name) && strings.Contains(p.complaintIn(output), include.Name)
	})
	hints := append(found.Refusals, found.Warnings...)
	if containsAny(output, "relocation truncated", "relocation R_X86_64", "is too large", "exceeds maximum object size", "C2148", "LNK1248") {
		hints = append(hints, hugeGlobals.With())
	}
	if containsAny(output, "undefined reference to", "undefined symbol", "Undefined symbols", "LNK2019") && hints == nil {
		hints = append(hints, severalFiles.With("file", p.code.name))
	}
	return hints
}

// objectToHeaders names each header that the judge lacks.
func (c *code) objectToHeaders(found *Objections, lacks func(source.Include) bool) {
	for _, include := range source.Includes(c.tokens) {
		advice := ownHeader
		switch {
		case !lacks(include):
			continue
		case include.IsWindowsOnly():
			advice = windowsHeader
		case source.IsPrecompiledHeader(include.Name):
			advice = precompiledHeader
		}
		found.add(!include.Conditional, advice.With("file", c.name, "line", include.Line, "name", include.Name))
	}
}

// objectToVisualStudio names the first use of each name that only its library has.
func (c *code) objectToVisualStudio(found *Objections) {
	told := map[string]bool{}
	for _, name := range source.VisualStudioNames(c.tokens) {
		if !told[name.Text] {
			told[name.Text] = true
			found.add(!name.Conditional, visualStudioOnly.With("file", c.name, "line", name.Line, "name", name.Text, "instead", name.Instead))
		}
	}
}

// objectToVoidMain is a refusal in C++ alone. In C it builds, and leaves the exit code to chance.
func (p *Program) objectToVoidMain(found *Objections) {
	if at := source.VoidMain(p.code.tokens); at >= 0 {
		void := p.code.tokens[at]
		found.add(p.Language == Cpp && !void.Conditional,
			visualStudioOnly.With("file", p.code.name, "line", void.Line, "name", "void main", "instead", "int main"))
	}
}

var (
	precompiledHeader = text.Entry{
		EN: "{file}:{line} includes {name}, which belongs to a Visual Studio project. The judge has no such file: delete that line, and include the standard headers that you need.",
		KO: "{file} {line}번째 줄의 {name}{은/는} Visual Studio 프로젝트용 헤더라 채점 서버에는 없습니다. 그 줄을 지우고 필요한 표준 헤더를 직접 include하세요.",
	}
	windowsHeader = text.Entry{
		EN: "{file}:{line} includes {name}, which only Windows has. Delete that line, and what needs it, before you submit.",
		KO: "{file} {line}번째 줄의 {name}{은/는} Windows에만 있는 헤더입니다. 제출하기 전에 그 줄과 그 헤더가 필요한 코드를 지우세요.",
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
