package source

import (
	"regexp"
	"slices"
	"strings"
)

func (d *Draft) mendPythonRedirect(statement, call span) {
	t := d.tokens
	switch before := t.spell(statement.from, call.from); {
	case t.At(call.from) != "open" || t.At(call.from-1) == ".":
	case (before == "sys.stdin=" || before == "sys.stdout=") && call.to == statement.to:
		d.removeStatement(statement)
	case before == "stdin=" && call.to == statement.to && strings.Contains(t.spell(0, statement.from), "fromsysimportstdin"):
		d.removeStatement(statement)
	case !strings.HasSuffix(before, "stdout=") && !strings.HasSuffix(before, "redirect_stdout(") && !t[call.from:call.to].Mentions(`"rb"`, "'rb'"):
		d.replace(call, "open(0)")
	}
}

// UseBuiltInInput removes input = sys.stdin.readline.
func (d *Draft) UseBuiltInInput() {
	t := d.tokens
	for i := range t {
		if t.At(i) != "input" || t.At(i+1) != "=" {
			continue
		}
		statement := t.statementAt(i, Python)
		if spelt := t.spell(statement.from, statement.to); spelt == "input=sys.stdin.readline" || spelt == "input=stdin.readline" {
			d.removeStatement(statement)
		}
	}
	d.apply()
}

// RemoveUnusedImports removes those of the unwanted imports whose names nothing else mentions.
func (d *Draft) RemoveUnusedImports(unwanted func(Import) bool) {
	for {
		t, imports := d.tokens, PythonImports(d.tokens)
		at := slices.IndexFunc(imports, func(i Import) bool { return unwanted(i) && !t.uses(i, imports) })
		if at < 0 {
			return
		}
		switch statement, clause := imports[at].statement, imports[at].clause; {
		case clause.to < statement.to:
			d.remove(span{clause.from, clause.to + 1})
		case clause.from > statement.from+1:
			d.remove(span{clause.from - 1, clause.to})
		default:
			d.removeStatement(statement)
		}
		d.apply()
	}
}

// uses looks for an import's names outside all imports, and inside strings, which may be formatted.
func (t Tokens) uses(one Import, all []Import) bool {
	for at, token := range t {
		mentions := slices.ContainsFunc(one.binds, func(name string) bool {
			return name == "*" || token.Text == name || strings.Contains(token.Value, "{") && strings.Contains(token.Value, name)
		})
		if mentions && !slices.ContainsFunc(all, func(i Import) bool { return i.statement.from <= at && at < i.statement.to }) {
			return true
		}
	}
	return false
}

// DeclaringUTF8 corrects a "# coding: cp949" comment, for a text that has been decoded.
func DeclaringUTF8(text string) string {
	return regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(text, "${1}utf-8")
}
