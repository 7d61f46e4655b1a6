//go:build !linux

package process

// Cores lists the cores that a host can be pinned to: none, outside Linux.
func Cores() []int { return nil }

// Pin does nothing outside Linux.
func (h *Host) Pin(int) {}
