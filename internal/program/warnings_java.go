package program

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"sangeo/internal/text"
)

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
	if demands.JavaRelease > 0 && p.tool.Release > demands.JavaRelease && p.release != demands.JavaRelease {
		release := strconv.Itoa(demands.JavaRelease)
		_, err := p.compile(ctx, p.javaRecipe("--release", release))
		output, _ := rejection(err)
		// A warning may come first, and javac may speak another language.
		if complaint := cmp.Or(p.firstLineWith(output, "error"), p.firstLineWith(output, "")); complaint != "" {
			complaint += missingSymbol(output, complaint)
			warnings = append(warnings, tooNew.With("judge", demands.Judge, "version", "Java "+release, "complaint", complaint))
		}
	}
	return warnings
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
