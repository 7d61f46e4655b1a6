package format

// findPaperSizes gives each size that has no paper bound one that keeps an input to a few lines.
func (f *Format) findPaperSizes() {
	const valuesOnPaper, casesOnPaper = 40, 2
	if cases := f.cases(); cases != nil && cases.Count.Variable.paper == infinity {
		cases.Count.Variable.paper = casesOnPaper
	}
	ceiling := f.ceilingFor(valuesOnPaper)
	for _, v := range f.Variables {
		if v.isSize && v.paper == infinity {
			v.paper = ceiling
		}
		v.paper = max(v.paper, v.Least)
	}
}

// ceilingFor finds how large the sizes may all be for an input to hold at most so many values.
func (f *Format) ceilingFor(values int) int {
	low, high := 1, values
	for low < high {
		if middle := (low + high + 1) / 2; mostValues(f.Layout, under(middle)) <= values {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

// under keeps each size under a ceiling, if it can be.
func under(ceiling int) func(*Variable) span {
	return func(v *Variable) span { return span{v.Least, v.span().nearest(ceiling)} }
}

// largest puts each size at the most that those before it leave.
func (f *Format) largest() func(*Variable) span {
	spans := make([]span, len(f.Variables))
	of := func(v *Variable) span { return spans[v.index] }
	for i, v := range f.Variables {
		spans[i] = v.span()
	}
	for i, v := range f.Variables {
		if most := v.span().nearest(v.spanGiven(of).most); v.isSize {
			spans[i] = span{most, most}
		}
	}
	return of
}

// mostValues counts the values of the largest input whose sizes keep within some spans. An empty
// line counts as one.
func mostValues(items []*Item, sizes func(*Variable) span) (count int) {
	for _, item := range items {
		switch item.Kind {
		case Value:
			count++
		case Line:
			count = plus(count, max(mostValues(item.Body, sizes), 1))
		case Repeat:
			repeats := item.Count.span(sizes).most
			count = plus(count, times(max(repeats, 0), mostValues(item.Body, sizes)))
		}
	}
	return count
}
