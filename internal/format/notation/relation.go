package notation

import (
	"slices"

	"sangeo/internal/format/bounded"
)

// A Relation is the sign of a comparison.
type Relation string

// The relations.
const (
	Below   Relation = "<"
	AtMost  Relation = "<="
	Equal   Relation = "="
	Unequal Relation = "!="
	AtLeast Relation = ">="
	Above   Relation = ">"
)

var relations = []Relation{Below, AtMost, Equal, Unequal, AtLeast, Above}

func isRelation(token string) bool { return slices.Contains(relations, Relation(token)) }

func (op Relation) isUpper() bool { return op == Below || op == AtMost }

func (op Relation) reversed() Relation {
	if op == Equal || op == Unequal {
		return op
	}
	return relations[len(relations)-1-slices.Index(relations, op)]
}

// Span holds the values that can stand in this relation to a limit within some span.
func (op Relation) Span(limit bounded.Span) bounded.Span {
	switch op {
	case Below:
		return bounded.Between(-bounded.Infinity, limit.Most-1)
	case AtMost:
		return bounded.Between(-bounded.Infinity, limit.Most)
	case Equal:
		return limit
	case AtLeast:
		return bounded.Between(limit.Least, bounded.Infinity)
	case Above:
		return bounded.Between(limit.Least+1, bounded.Infinity)
	}
	return bounded.Everything
}

func (op Relation) Holds(value, limit int) bool {
	return op.Span(bounded.Between(limit, limit)).Holds(value) && (op != Unequal || value != limit)
}

// Test is Holds for one limit.
func (op Relation) Test(limit int) func(value int) bool {
	return func(value int) bool { return op.Holds(value, limit) }
}
