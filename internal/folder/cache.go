package folder

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"sangeo/internal/build/cache"
)

// errUnkept comes with a value that serves this once, but must not be cached.
var errUnkept = errors.New("not to be cached")

// cached returns what work made of the same key before, or has it made and keeps it. A cache that
// cannot be used costs only time.
func cached[T any](key []string, work func() (T, error)) (value T, err error) {
	const name = "value.json"
	worked := false
	fill := func(draft string) error {
		worked = true
		if value, err = work(); err != nil {
			return err
		}
		data, _ := json.Marshal(value)
		return os.WriteFile(filepath.Join(draft, name), data, 0o600)
	}
	if store, openErr := cache.Open(); openErr == nil {
		defer store.Close()
		if entry := store.Path(key...); store.Ensure(entry, fill) == nil && !worked {
			if data, err := os.ReadFile(filepath.Join(entry, name)); err == nil && json.Unmarshal(data, &value) == nil {
				return value, nil
			}
		}
	}
	if !worked {
		value, err = work()
	}
	if errors.Is(err, errUnkept) {
		return value, nil
	}
	return value, err
}

// sourceKey changes with some of the folder's files, and with sangeo itself.
func (c *contents) sourceKey(names ...string) []string {
	key := []string{"folder"}
	if self, err := os.Executable(); err == nil {
		if info, err := os.Stat(self); err == nil {
			key = append(key, fmt.Sprint(info.Size(), info.ModTime().Unix()))
		}
	}
	for _, name := range names {
		content, _ := c.readBytes(name)
		key = append(key, name, string(content))
	}
	return key
}
