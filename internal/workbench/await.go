package workbench

import (
	"context"

	"sangeo/internal/watch"
)

// AwaitSave returns when a source is next saved, or when ctx ends. So that no save is missed, it
// asks wasSaved once it is watching.
func AwaitSave(ctx context.Context, source string, wasSaved func() bool) error {
	waiting, saved := context.WithCancel(ctx)
	defer saved()
	first := true // File runs its job at once, too
	return watch.File(waiting, source, func(context.Context) {
		if !first || wasSaved() {
			saved()
		}
		first = false
	})
}
