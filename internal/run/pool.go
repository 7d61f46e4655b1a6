package run

import (
	"errors"
	"io"
	"slices"
	"sync"
)

// A Pool holds idle things. It grows to the number of goroutines that use it at once.
type Pool[T io.Closer] struct {
	mu   sync.Mutex
	idle []T
}

// Take returns the thing that was used last, which is the likeliest to be in the CPU's caches.
func (p *Pool[T]) Take() (item T, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		return item, false
	}
	item = p.idle[last]
	p.idle = slices.Delete(p.idle, last, last+1)
	return item, true
}

// Put adds an idle thing.
func (p *Pool[T]) Put(item T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, item)
}

func (p *Pool[T]) giveBack(item T, reusable bool) {
	if reusable {
		p.Put(item)
	} else {
		_ = item.Close()
	}
}

// Close closes the idle things.
func (p *Pool[T]) Close() (err error) {
	for item, ok := p.Take(); ok; item, ok = p.Take() {
		err = errors.Join(err, item.Close())
	}
	return err
}
