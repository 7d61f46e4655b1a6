package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func open(t *testing.T) *Cache {
	t.Setenv("SANGEO_CACHE", t.TempDir())
	c, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func twoFiles(draft string) error {
	return errors.Join(
		os.WriteFile(filepath.Join(draft, "a"), make([]byte, 50), 0o600),
		os.WriteFile(filepath.Join(draft, "b"), make([]byte, 50), 0o600))
}

func TestRivalsAllGetAWholeEntry(t *testing.T) {
	c := open(t)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if entry := c.Path("same"); c.Ensure(entry, twoFiles) != nil || sizeOf(entry) != 100+4 {
				t.Error("the entry is not whole")
			}
		})
	}
	group.Wait()
	if left := c.newestFirst(); len(left) != 1 {
		t.Errorf("%d folders are left", len(left))
	}
}

func TestAFailedBuildLeavesNothing(t *testing.T) {
	c, failure := open(t), errors.New("no")
	err := c.Ensure(c.Path("a"), func(draft string) error { return errors.Join(twoFiles(draft), failure) })
	if !errors.Is(err, failure) || len(c.newestFirst()) != 0 {
		t.Errorf("got %v and %d folders", err, len(c.newestFirst()))
	}
}

func TestIngredientsDoNotRunTogether(t *testing.T) {
	if c := open(t); c.Path("ab", "c") == c.Path("a", "bc") {
		t.Error("two builds share a name")
	}
}

func TestTheLeastRecentlyUsedGo(t *testing.T) {
	for _, limit := range []bounds{{entries: 3, bytes: 9999}, {entries: 99, bytes: 350}} {
		c := open(t)
		c.bounds = limit
		for i := range 6 {
			entry, used := c.Path(fmt.Sprint(i)), time.Now().Add(time.Duration(i-9)*time.Hour)
			if err := errors.Join(c.Ensure(entry, twoFiles), os.Chtimes(entry, used, used)); err != nil {
				t.Fatal(err)
			}
		}
		for i := range 6 {
			if kept := Touch(c.Path(fmt.Sprint(i))); kept != (i >= 3) {
				t.Errorf("within %+v, entry %d kept: %t", limit, i, kept)
			}
		}
	}
}

func TestAnUnwritableCacheIsReplacedByATemporaryOne(t *testing.T) {
	t.Setenv("SANGEO_CACHE", os.Args[0]) // a file, so no folder can be made in it
	c, err := Open()
	if err != nil || !c.temporary || c.Ensure(c.Path("a"), twoFiles) != nil {
		t.Fatal("no working cache", err)
	}
	if err := c.Close(); err != nil || Touch(c.root) {
		t.Error("the temporary cache stayed", err)
	}
}
