package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sangeo/internal/scratch"
)

type bounds struct {
	entries int
	bytes   int64
}

var usualBounds = bounds{entries: 200, bytes: 512 << 20}

// grace is how long an entry or a draft is taken to be in use after it was last touched.
const grace = 5 * time.Minute

// trim removes abandoned drafts, and the least recently used entries beyond the bounds.
func (c *Cache) trim() {
	var kept bounds
	for _, item := range c.newestFirst() {
		path, idle := filepath.Join(c.root, item.Name()), time.Since(item.ModTime()) > grace
		switch {
		case strings.HasPrefix(item.Name(), draftPrefix) && idle:
			_ = scratch.Remove(path)
		case strings.HasPrefix(item.Name(), entryPrefix):
			kept.entries++
			kept.bytes += sizeOf(path)
			if idle && (kept.entries > c.bounds.entries || kept.bytes > c.bounds.bytes) {
				c.evict(item.Name())
			}
		}
	}
}

// evict renames first, so that nobody finds half an entry.
func (c *Cache) evict(name string) {
	doomed := filepath.Join(c.root, draftPrefix+name)
	_ = scratch.Remove(doomed) // an earlier eviction may have been cut short
	if os.Rename(filepath.Join(c.root, name), doomed) == nil {
		_ = scratch.Remove(doomed)
	}
}

func (c *Cache) newestFirst() (items []fs.FileInfo) {
	listing, _ := os.ReadDir(c.root)
	for _, item := range listing {
		if info, err := item.Info(); err == nil {
			items = append(items, info)
		}
	}
	slices.SortFunc(items, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return items
}

func sizeOf(folder string) (total int64) {
	_ = filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			total += info.Size()
		}
		return nil
	})
	return total
}
