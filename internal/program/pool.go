package program

import (
	"errors"
	"io"
	"slices"
	"sync"
)

// A pool holds idle things. It grows to the number of goroutines that use it at once.
type pool[T io.Closer] struct {
	mu   sync.Mutex
	idle []T
}

// take returns the thing that was used last, which is the likeliest to be in the CPU's caches.
func (p *pool[T]) take() (item T, ok bool) {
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

func (p *pool[T]) put(item T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, item)
}

func (p *pool[T]) close() (err error) {
	for item, ok := p.take(); ok; item, ok = p.take() {
		err = errors.Join(err, item.Close())
	}
	return err
}
