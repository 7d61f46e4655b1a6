package cprobe

import (
	"io"
	"os"
	"slices"

	"sangeo/internal/record/snapshot"
)

// A cursor reads bytes that a faulty program may have overwritten.
type cursor struct {
	rest   []byte
	broken bool
}

func (c *cursor) take(size int) []byte {
	if size < 0 || size > len(c.rest) {
		c.rest, c.broken = nil, true
		return nil
	}
	taken := c.rest[:size]
	c.rest = c.rest[size:]
	return taken
}

func (c *cursor) word() int { return int(int32(littleEndian(c.take(wordSize)))) }

type decoder struct {
	*Plan
	unpacker
	last [][]byte // each variable's packed value
}

// Read returns what the run left in the file.
func (p *Plan) Read(path string) (*snapshot.Recording, error) {
	records, cut, err := p.records(path)
	if err != nil {
		return nil, err
	}
	d := decoder{Plan: p, unpacker: newUnpacker(), last: make([][]byte, len(p.names))}
	recording := &snapshot.Recording{Cut: cut}
	for in := (&cursor{rest: records}); len(in.rest) > 0; {
		taken, ok := d.snapshot(in)
		if !ok {
			recording.Cut = true
			break
		}
		recording.Snapshots = append(recording.Snapshots, taken)
	}
	return recording, nil
}

func (p *Plan) records(path string) (records []byte, cut bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	plan := &cursor{rest: make([]byte, len(p.words)*wordSize)}
	if _, err := io.ReadFull(file, plan.rest); err != nil {
		return nil, false, err
	}
	used, cut := plan.word(), plan.word() != 0
	records = make([]byte, max(0, min(used, FileSize)-len(p.words)*wordSize))
	_, err = io.ReadFull(file, records)
	return records, cut, err
}

func (d *decoder) snapshot(in *cursor) (taken snapshot.Snapshot, ok bool) {
	site, visit := in.word(), in.word()
	changes := &cursor{rest: in.take(in.word())}
	if in.broken || site < 0 || site >= len(d.sites) {
		return taken, false
	}
	taken = snapshot.Snapshot{Site: d.sites[site].Site, Visit: visit}
	for len(changes.rest) > 0 {
		variable, ok := d.change(changes)
		if !ok {
			return taken, false
		}
		taken.Changed = append(taken.Changed, variable)
	}
	return taken, true
}

// change reads a value that keeps the head and the tail of the variable's last one.
func (d *decoder) change(in *cursor) (variable snapshot.Variable, ok bool) {
	index, position, length, head, tail := in.word(), in.word(), in.word(), in.word(), in.word()
	middle := in.take(in.word())
	if in.broken || min(index, length, head, tail) < 0 || index >= len(d.last) || head+tail > len(d.last[index]) {
		return variable, false
	}
	last := d.last[index]
	d.last[index] = slices.Concat(last[:head], middle, last[len(last)-tail:])
	variable.Name = d.names[index]
	packed := &cursor{rest: d.last[index]}
	if s := d.shapes[position]; s != nil { // else it was corrupt
		variable.Value = d.unpack(packed, s, length)
	}
	d.spent += changeSize + len(d.last[index])/readsPerByte
	return variable, !packed.broken && d.spent < mostSpent
}
