// Package cache keeps builds, one folder each, named by everything that went into them.
//
// An entry appears whole, by a rename, so any number of checks may share the cache without locks.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"sangeo/internal/scratch"
)

// A Cache is a folder of entries.
type Cache struct {
	root      string
	temporary bool
	bounds    bounds
}

// An UnusableError is a failure that lies with the cache's folder, such as a full disk.
type UnusableError struct{ Cause error }

func (e *UnusableError) Error() string { return e.Cause.Error() }
func (e *UnusableError) Unwrap() error { return e.Cause }

// Open opens the cache in SANGEO_CACHE or the user's cache folder, if programs can be written and
// run there. Otherwise it is OpenTemporary.
func Open() (*Cache, error) {
	home := os.Getenv("SANGEO_CACHE")
	if user, err := os.UserCacheDir(); home == "" && err == nil {
		home = filepath.Join(user, "sangeo")
	}
	if root, err := filepath.Abs(filepath.Join(home, "builds")); home != "" && err == nil && usable(root) {
		return &Cache{root: root, bounds: usualBounds}, nil
	}
	return OpenTemporary()
}

// OpenTemporary makes a cache that Close removes.
func OpenTemporary() (*Cache, error) {
	root, err := os.MkdirTemp("", "sangeo-")
	if err == nil {
		root, err = filepath.Abs(root)
	}
	return &Cache{root: root, temporary: true, bounds: usualBounds}, err
}

func usable(folder string) bool {
	if os.MkdirAll(folder, 0o700) != nil {
		return false
	}
	draft, err := os.MkdirTemp(folder, draftPrefix)
	if err != nil {
		return false
	}
	defer func() { _ = scratch.Remove(draft) }()
	probe := filepath.Join(draft, "probe.exe")
	if os.WriteFile(probe, []byte("probe"), 0o700) != nil {
		return false
	}
	_, err = exec.LookPath(probe) // fails on a noexec mount
	return err == nil
}

// Close removes a temporary cache.
func (c *Cache) Close() error {
	if c.temporary {
		return scratch.Remove(c.root)
	}
	return nil
}

const (
	entryPrefix = "entry-"
	draftPrefix = "draft-"
)

// Path is where the entry made from these ingredients is, or would be.
func (c *Cache) Path(ingredients ...string) string {
	hash := sha256.New()
	for _, ingredient := range ingredients {
		fmt.Fprintf(hash, "%d:%s", len(ingredient), ingredient)
	}
	return filepath.Join(c.root, entryPrefix+hex.EncodeToString(hash.Sum(nil)[:16]))
}

// Ensure makes the entry at a Path, unless it is there and intact, by having fill write it in a draft folder.
func (c *Cache) Ensure(entry string, fill func(draft string) error) error {
	if Touch(entry) {
		if broken, err := damaged(entry); !broken {
			return err
		}
		c.evict(filepath.Base(entry))
	}
	draft, err := os.MkdirTemp(c.root, draftPrefix)
	if err != nil {
		return &UnusableError{err}
	}
	defer func() { _ = scratch.Remove(draft) }()
	if err := fill(draft); err != nil {
		return err
	}
	if err := seal(draft); err != nil {
		return &UnusableError{err}
	}
	if err := publish(draft, entry); err != nil {
		return &UnusableError{err}
	}
	c.trim()
	return nil
}

// publish tries for a while, because a virus scanner holds new executables open on Windows.
func publish(draft, entry string) (err error) {
	for range 40 {
		if err = os.Rename(draft, entry); Touch(entry) { // ours, or an equal one that came first
			return nil
		}
		time.Sleep(50 * time.Millisecond)
	}
	return err
}

// Touch marks an entry as in use, which protects it for some minutes, and reports whether it exists.
func Touch(entry string) bool {
	now := time.Now()
	return os.Chtimes(entry, now, now) == nil
}
