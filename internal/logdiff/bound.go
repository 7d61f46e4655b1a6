package logdiff

import "strings"

// MostBytes is how much of a log is worth reading. A thousand steps of several 20×20 boards fit.
const MostBytes = 16 << 20

// Start returns the whole lines at the start of a log that Compare can take in a few seconds and
// under 200 MB. What it needs grows with lines, cells and different words, more than with bytes.
func Start(log string) string {
	const mostLines, longestLine, mostCells, mostWords = 70_000, 32 << 10, 1_300_000, 50_000
	end, lines, cells, words := 0, 0, 0, map[string]bool{}
	for line := range strings.Lines(log) {
		if lines++; lines > mostLines || len(line) > longestLine || end+len(line) > MostBytes {
			break
		}
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || r == ',' }) {
			words[word] = true
			cells += 1 + len(word)/3 // a word may be a row of cells with no spaces
		}
		if cells > mostCells || len(words) > mostWords {
			break
		}
		end += len(line)
	}
	return log[:end]
}
