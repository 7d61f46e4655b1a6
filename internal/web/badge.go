package web

import (
	"sangeo/internal/check"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A badge is a verdict in a few words, with what gives it its colour.
type badge struct {
	Verdict check.Verdict `json:"verdict"`
	Scope   check.Scope   `json:"scope"`
	Label   string        `json:"label"`
	IsStale bool          `json:"is_stale"`
}

func (c *call) badge(verdict check.Verdict, scope check.Scope) badge {
	return badge{Verdict: verdict, Scope: scope, Label: c.word(workbench.Label(verdict, scope))}
}

// labelChanged stands in for a verdict whose basis no longer holds.
var labelChanged = text.Entry{EN: "Changed since its check", KO: "채점 후 변경됨"}
