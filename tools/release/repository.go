package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const mainPackage = "./cmd/sangeo"

// A target is a system to build for.
type target struct{ os, arch string }

var targets = []target{
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
}

// environment also overrides what the builder's own settings could leak into a release.
func (t target) environment() []string {
	return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly"}
}

// A repository is the source tree.
type repository struct{ root string }

func findRepository(ctx context.Context) (repository, error) {
	root, err := repository{}.output(ctx, nil, "go", "list", "-m", "-f", "{{.Dir}}")
	return repository{root}, err
}

// output runs a command in the root and returns what it prints.
func (r repository) output(ctx context.Context, environment []string, argv ...string) (string, error) {
	var complaints strings.Builder
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir, command.Env, command.Stderr = r.root, append(os.Environ(), environment...), &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(argv, " "), err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}

// changed is the time of the last commit, so that one commit always gives the same archives.
func (r repository) changed(ctx context.Context) time.Time {
	printed, _ := r.output(ctx, nil, "git", "log", "-1", "--format=%ct")
	seconds, err := strconv.ParseInt(printed, 10, 64)
	if err != nil { // not a clone
		return time.Now()
	}
	return time.Unix(seconds, 0).UTC()
}
