// Command release builds the archives of a release, and their checksums. See docs/releasing.md.
//
//	go run ./tools/release [-version v1.2.3] [-out DIR]
//	go run ./tools/release -notices
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"

	"sangeo/internal/export"
)

func main() {
	version := flag.String("version", "", "the version to stamp in (default: what git describe says)")
	out := flag.String("out", "", "a new or empty folder for the archives (default: dist/VERSION)")
	notices := flag.Bool("notices", false, "only rewrite "+noticesName)
	flag.Parse()
	if err := run(*version, *out, *notices); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(version, out string, onlyNotices bool) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: give a version with -version", flag.Arg(0))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	repo, err := findRepository(ctx)
	if err != nil {
		return err
	}
	if onlyNotices {
		return repo.writeNotices(ctx)
	}
	if version == "" {
		if version, err = repo.output(ctx, nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return errors.Join(errors.New("give a version with -version"), err)
		}
	}
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + - _", version)
	}
	out = cmp.Or(out, filepath.Join(repo.root, "dist", version))
	if err := export.CheckEmpty(out); err != nil {
		return err
	}
	if err := repo.checkNotices(ctx); err != nil {
		return err
	}
	files, err := repo.release(ctx, version, targets, os.DirFS(repo.root))
	if err != nil {
		return err
	}
	if err := export.Write(ctx, out, files); err != nil {
		return err
	}
	for _, file := range files {
		fmt.Println(filepath.Join(out, file.Path))
	}
	return nil
}
