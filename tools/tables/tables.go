package main

import (
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

type column struct {
	heading text.Entry
	cell    func(*problem.Problem, text.Language) any
}

var tables = map[string][]column{
	"problems": {
		{text.Entry{EN: "problems", KO: "문제"}, func(p *problem.Problem, _ text.Language) any {
			return strings.Join(slices.DeleteFunc([]string{"`" + p.ID + "` " + p.Title.KO, p.Retold.KO}, func(title string) bool { return title == "" }), " = ")
		}},
		{text.Entry{EN: "site and year", KO: "사이트와 연도"}, func(p *problem.Problem, _ text.Language) any { return p.Group() }},
	},
	"limits": {
		id, limitsFor(toolchain.Cpp, "C, C++"), limitsFor(toolchain.Java, "Java"), limitsFor(toolchain.Python, "Python"),
		limitsFor(toolchain.JavaScript, "JavaScript"), limitsFor(toolchain.Go, "Go"), limitsFor(toolchain.Rust, "Rust"),
		english("note", func(p *problem.Problem) any {
			switch {
			case p.Limits.Assumed:
				return "assumed"
			case p.Limits.NoExtraTime:
				return "no extra time"
			case p.Limits.ExtraTimeAssumed:
				return "the extra time is assumed"
			}
			return ""
		}),
	},
	"hard-limits": {id, english("`solve` answers", func(p *problem.Problem) any {
		if limits := p.Format().HardLimits(); limits != nil {
			return limits
		}
		return "within the judge's bounds"
	})},
	"diagnosis": {
		id,
		english("misreadings", func(p *problem.Problem) any { return len(p.Misreadings()) }),
		english("fits on paper", func(p *problem.Problem) any { return p.Format().PaperLimits() }),
		suiteCount("light tests", false), suiteCount("heavy tests", true),
	},
}

var id = column{text.Entry{EN: "problem", KO: "문제"}, func(p *problem.Problem, _ text.Language) any { return "`" + p.ID + "`" }}

// english is a column of a page that exists only in English.
func english(heading string, cell func(*problem.Problem) any) column {
	return column{text.Entry{EN: heading}, func(p *problem.Problem, _ text.Language) any { return cell(p) }}
}

func limitsFor(language toolchain.Language, heading string) column {
	return english(heading, func(p *problem.Problem) any {
		limits := p.LimitsFor(string(language))
		return fmt.Sprintf("%g s, %d MB", limits.Time.Seconds(), limits.MemoryMB)
	})
}

func suiteCount(heading string, heavy bool) column {
	return english(heading, func(p *problem.Problem) any {
		return len(slices.DeleteFunc(p.FixedCases(), func(fixed problem.Case) bool { return fixed.Heavy != heavy }))
	})
}
