//go:build slow

package export

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"sangeo/internal/problems"
)

func TestLatexStatementsCompile(t *testing.T) {
	document := `\documentclass{article}\newcommand{\problemname}[1]{\section*{#1}}\begin{document}`
	for _, p := range problems.All {
		document += latexStatement(p)
	}
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	command := exec.Command("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "all.tex")
	command.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(command.Dir, "all.tex"), []byte(document+`\end{document}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
