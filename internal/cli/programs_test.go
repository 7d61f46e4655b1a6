//go:build slow

package cli_test

import "testing"

func TestScriptsWithRealPrograms(t *testing.T) { runScripts(t, "testdata/programs") }
