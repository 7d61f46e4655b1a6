package program

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func (p *Program) objectToJava(ctx context.Context, judge *problem.Judge, found *Objections) {
	file := p.code.java
	actual := strings.ReplaceAll(file.MainClass, "$", ".")
	if file.Package != "" {
		found.add(true, hasPackage.With("file", p.code.name, "line", file.PackageLine, "judge", judge.Name))
	}
	switch {
	case judge.Unknown && actual != "Main" && actual != "Solution":
		found.add(false, unusualClass.With("actual", actual))
	case judge.Unknown:
	case actual != judge.JavaClass:
		found.add(true, wrongClass.With("judge", judge.Name, "wanted", judge.JavaClass, "actual", actual))
	case file.PublicClass != "" && file.PublicClass != judge.JavaClass:
		found.add(true, otherPublicClass.With("judge", judge.Name, "wanted", judge.JavaClass, "actual", file.PublicClass))
	}
	if file.NewMain != nil {
		found.add(true, newMain.With("file", p.code.name, "line", file.NewMain.Name.Line, "judge", judge.Name))
	}
	if judge.JavaRelease > 0 && p.tool.Release > judge.JavaRelease && p.release != judge.JavaRelease {
		release := strconv.Itoa(judge.JavaRelease)
		_, err := p.compile(ctx, p.javaRecipe("--release", release))
		output, _ := rejection(err)
		// A warning may come first, and javac may speak another language.
		if complaint := cmp.Or(p.firstLineWith(output, "error"), p.firstLineWith(output, "")); complaint != "" {
			complaint += missingSymbol(output, complaint)
			found.add(true, tooNew.With("judge", judge.Name, "version", "Java "+release, "complaint", complaint))
		}
	}
}

// missingSymbol is what "cannot find symbol" leaves to a later line, such as " (method toList())".
func missingSymbol(output, complaint string) string {
	_, rest, _ := strings.Cut(output, complaint)
	_, symbol, found := strings.Cut(rest, "  symbol:")
	if !found || !strings.HasSuffix(complaint, "cannot find symbol") {
		return ""
	}
	symbol, _, _ = strings.Cut(symbol, "\n")
	return " (" + strings.TrimSpace(symbol) + ")"
}

var (
	unusualClass = text.Entry{
		EN: "Your main is in the class {actual}. Most judges run the class Main, and some Solution: see which yours wants.",
		KO: "main이 {actual} 클래스에 있습니다. 채점 서버는 대개 Main 클래스를, 일부는 Solution 클래스를 실행하니 제출할 곳의 규칙을 확인하세요.",
	}
	newMain = text.Entry{
		EN: "{file}:{line} has a main that no Java before 25 can start. For {judge}, write public static void main(String[] args).",
		KO: "{file} {line}번째 줄의 main은 Java 25보다 낮은 버전에서는 실행되지 않습니다. {judge}에 제출하려면 public static void main(String[] args)로 선언하세요.",
	}
)
