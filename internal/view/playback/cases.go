package playback

// mostCases is how many cases a page offers. It is twice what a judge's input holds.
const mostCases = 100

// WithNeighbours returns the run among those of the cases around it, in order, as far as they have
// at most so many frames in all.
func (r *Run) WithNeighbours(mostFrames int) []*Run {
	first := max(min(r.Case-mostCases/2, r.Cases-mostCases+1), 1)
	var runs []*Run
	number, frames := 0, r.Frames
	for _, input := range r.inputs {
		cases := input.Cases()
		if number+len(cases) < first || number+1 >= first+mostCases {
			number += len(cases)
			continue
		}
		each := LinePerCase(input, r.Reading)
		for index, one := range cases {
			number++
			if number == r.Case {
				runs = append(runs, r)
			} else if first <= number && number < first+mostCases && frames < mostFrames && !IsHuge(one) {
				other := &Run{Case: number, Cases: r.Cases, Problem: r.Problem, Scene: r.Scene, Instance: one, Reading: r.Reading}
				if other.measure() != nil {
					continue // asked for by its number, it says why it cannot be shown
				}
				if frames += other.Frames; frames <= mostFrames {
					other.Outputs = caseOutputs(one, each, index, r.Reading)
					runs = append(runs, other)
				}
			}
		}
	}
	return runs
}
