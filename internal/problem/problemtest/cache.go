package problemtest

import (
	"os"
	"testing"
)

// RunWithOwnCache is a TestMain for tests that build programs. It keeps them out of the user's cache.
func RunWithOwnCache(m *testing.M) {
	cache, err := os.MkdirTemp("", "sangeo-test-cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SANGEO_CACHE", cache)
	m.Run()
}
