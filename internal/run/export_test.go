package run

const MostWasted = mostWasted

// Served is how many cases the one idle runner has run.
func (p *Program) Served() int {
	if len(p.runners.idle) != 1 {
		return 0
	}
	return p.runners.idle[0].served
}

// InputFile is the first file in which an idle slot lays out the case.
func (p *Program) InputFile() string { return p.slots.idle[0].inputs[0] }
