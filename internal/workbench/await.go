package workbench

import (
	"context"

	"sangeo/internal/watch"
)

// AwaitSave returns when a source is next saved, or when ctx ends.
func AwaitSave(ctx context.Context, source string) error {
	waiting, saved := context.WithCancel(ctx)
	defer saved()
	first := true // File runs its job at once, too
	return watch.File(waiting, source, func(context.Context) {
		if !first {
			saved()
		}
		first = false
	})
}
