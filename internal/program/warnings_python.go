package program

import (
	"fmt"
	"strings"

	"sangeo/internal/program/source"
	"sangeo/internal/text"
)

func (p *Program) pythonWarnings(demands Demands) []text.Message {
	var uses []string
	for _, name := range demands.RefusedPython {
		if line := source.PythonUse(p.code.tokens, name); line > 0 {
			uses = append(uses, fmt.Sprintf("%s (%s:%d)", name, p.code.name, line))
		}
	}
	if uses == nil {
		return nil
	}
	return []text.Message{refusedPython.With("judge", demands.Judge, "uses", strings.Join(uses, ", "))}
}
