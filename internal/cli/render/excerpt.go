package render

import (
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/report"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// inputLines leaves out the middle of a long input, since both its ends say much.
func (p Page) inputLines(input string) []string {
	const tail = 2
	lines := terminal.Lines(input)
	if left := len(lines) - mostInputLines + 1; left > 1 {
		lines = slices.Replace(lines, len(lines)-tail-left, len(lines)-tail, p.word(msgMoreLines.With("count", left)))
	}
	return p.firstLines(strings.Join(lines, "\n"), mostInputLines, mostColumns)
}

// outputLines skips to the first line that differs, if that would be out of sight.
func (p Page) outputLines(outputs *report.Outputs) (expected, actual []string) {
	expected, actual = terminal.Lines(outputs.Expected), terminal.Lines(*outputs.Actual)
	same := max(problem.FirstOtherLine(outputs.Expected, []byte(*outputs.Actual))-1, 0)
	if outputs.ShowsBlanks {
		expected, actual = spacesShown(outputs.Expected), spacesShown(*outputs.Actual)
	}
	same = min(same, len(expected), len(actual))
	shown := func(lines []string) []string {
		var skipped []string
		if same >= mostOutputLines-1 {
			skipped, lines = []string{p.word(msgSameLines.With("count", same))}, lines[same:]
		}
		rest := strings.Join(lines, "\n")
		if strings.TrimSpace(rest) == "" {
			return append(skipped, p.word(wordNothing))
		}
		return append(skipped, p.firstLines(rest, mostOutputLines, mostColumns/2)...)
	}
	return shown(expected), shown(actual)
}

// spacesShown splits an output into lines in which the spaces and line breaks that count can be seen.
func spacesShown(output string) []string {
	return terminal.Lines(strings.NewReplacer(" ", "·", "\t", "→", "\n", "↵\n").Replace(problem.Trimmed(output) + "\n"))
}

// firstLines makes the start of some text safe to show, and says how much is left out.
func (p Page) firstLines(content string, mostLines, mostRunes int) []string {
	lines := terminal.Lines(content)
	if left := len(lines) - mostLines; left > 0 {
		lines = append(lines[:mostLines-1], p.word(msgMoreLines.With("count", left+1)))
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(terminal.Safe(line), "\t", "    ")
		if runes := []rune(lines[i]); len(runes) > mostRunes {
			lines[i] = string(runes[:mostRunes-3]) + "..."
		}
	}
	return lines
}

func widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, terminal.Width(line))
	}
	return width
}

var (
	wordNothing  = text.Entry{EN: "(nothing)", KO: "(없음)"}
	msgMoreLines = text.Entry{EN: "... {count} more lines", KO: "... {count}줄 더"}
	msgSameLines = text.Entry{EN: "... {count} lines alike", KO: "... {count}줄은 같음"}
)
