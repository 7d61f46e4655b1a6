package format

// Range bounds an expression over all valid inputs. The bounds need not be reached.
func (e *Expr) Range() (least, most int) {
	bounds := e.span(func(v *Variable) span { return span{v.Least, v.Most} })
	return bounds.least, bounds.most
}
