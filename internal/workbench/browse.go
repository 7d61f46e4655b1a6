package workbench

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"sangeo/internal/folder"
	"sangeo/internal/problem"
)

// A FoundFolder is a problem folder that has not been opened. Paths here have forward slashes.
type FoundFolder struct{ Path, Title string }

// FindFolders lists the problem folders among some files. It runs nothing.
func FindFolders(ctx context.Context, files fs.FS) (found []FoundFolder) {
	seen := map[string]bool{}
	walk(ctx, files, func(dir string, entries []fs.DirEntry) {
		holds := folder.Holds(entries)
		if path.Base(dir) == "test" { // as online-judge-tools lays samples out
			dir = path.Dir(dir)
		}
		if holds && !seen[dir] {
			found, seen[dir] = append(found, FoundFolder{dir, folder.Title(files, dir)}), true
		}
	})
	return found
}

// OpenFolder reads a problem folder, even one that has the name of a built-in problem. It runs nothing.
func OpenFolder(dir string) (*problem.Problem, error) { return folder.Open(dir) }

// A FoundSource is a program that a learner may want to check.
type FoundSource struct {
	Path     string    `json:"path"`
	Modified time.Time `json:"modified"`
}

// FindSources lists the sources among some files, the last saved first, without problem folders' own.
func FindSources(ctx context.Context, files fs.FS) []FoundSource {
	found := []FoundSource{}
	walk(ctx, files, func(dir string, entries []fs.DirEntry) {
		isProblem := folder.Holds(entries)
		for _, entry := range entries {
			if !IsSource(entry.Name()) || isProblem && folder.IsOwnFile(entry.Name()) {
				continue
			}
			name := path.Join(dir, entry.Name())
			if info, err := fs.Stat(files, name); err == nil && info.Mode().IsRegular() {
				found = append(found, FoundSource{name, info.ModTime()})
			}
		}
	})
	slices.SortStableFunc(found, func(a, b FoundSource) int { return b.Modified.Compare(a.Modified) })
	return found
}

// walk visits folders, the nearest first. It follows no link, and gives up on a tree as large as a whole disk.
func walk(ctx context.Context, files fs.FS, visit func(dir string, entries []fs.DirEntry)) {
	const mostFolders = 50_000
	queue := []string{"."}
	for next := 0; next < min(len(queue), mostFolders) && ctx.Err() == nil; next++ {
		entries, _ := fs.ReadDir(files, queue[next])
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isPassedOver(entry.Name()) })
		visit(queue[next], entries)
		for _, entry := range entries {
			if entry.IsDir() {
				queue = append(queue, path.Join(queue[next], entry.Name()))
			}
		}
	}
}

// isPassedOver recognises hidden files, and what tools install.
func isPassedOver(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "venv", "__MACOSX"}, name)
}
