package view

import "sangeo/internal/frame"

// Parting returns the first shown frames at which the misread run visibly differs from the right
// one, or nils. Their boards are the same if the difference is that one run ends there.
func (r *Run) Parting() (right, wrong *frame.Frame) {
	if r.parting == nil {
		return nil, nil
	}
	return r.parting.right, r.parting.wrong
}
