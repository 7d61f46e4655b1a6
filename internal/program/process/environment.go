package process

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// Environment is sangeo's own with changes applied in order: NAME=value sets, a bare NAME removes.
func Environment(changes ...string) []string {
	env := os.Environ()
	for _, change := range changes {
		name, _, sets := strings.Cut(change, "=")
		env = slices.DeleteFunc(env, func(variable string) bool {
			other, _, _ := strings.Cut(variable, "=")
			return other == name || runtime.GOOS == "windows" && strings.EqualFold(other, name)
		})
		if sets {
			env = append(env, change)
		}
	}
	return env
}
