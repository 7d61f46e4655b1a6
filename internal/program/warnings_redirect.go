package program

import "sangeo/internal/text"

// redirectWarnings names each line that takes input or output away from the standard streams.
func (p *Program) redirectWarnings() (warnings []text.Message) {
	warnedLine := 0
	for _, redirect := range p.code.redirects {
		warning := readsFile
		if redirect.Writes {
			warning = writesFile
		} else if redirect.Guarded {
			warning = mayReadFile
		}
		if redirect.Line != warnedLine {
			warnings, warnedLine = append(warnings, warning.With("file", p.code.name, "line", redirect.Line)), redirect.Line
		}
	}
	return warnings
}
