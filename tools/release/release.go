package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"sangeo/internal/export"
)

// documentNames are the files and folders that each archive holds beside the binary: the manual,
// and the examples that it runs.
var documentNames = []string{
	"README.md", "README.ko.md", "CHANGELOG.md", "LICENSE", noticesName, "docs",
	"examples/README.md", "examples/folders", "examples/19237/wrong", "examples/23290/wrong",
	"examples/19237/example-1.in", "examples/23290/example-1.in", "examples/4193/example-1.in",
}

func readDocuments(documents fs.FS) (members []member, err error) {
	for _, root := range documentNames {
		err := fs.WalkDir(documents, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(documents, name)
			members = append(members, member{name, 0o644, content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return members, nil
}

// release returns an archive for each target, and then the file of their checksums.
func (r repository) release(ctx context.Context, version string, targets []target, documents fs.FS) ([]export.File, error) {
	members, err := readDocuments(documents)
	if err != nil {
		return nil, err
	}
	var files []export.File
	checksums, changed := "", r.changed(ctx)
	for _, t := range targets {
		binary, err := r.build(ctx, version, t)
		if err != nil {
			return nil, err
		}
		a := archive{fmt.Sprintf("sangeo-%s-%s-%s", version, t.os, t.arch), changed, append([]member{binary}, members...)}
		name, pack := a.folder+".tar.gz", a.tarball
		if t.os == "windows" {
			name, pack = a.folder+".zip", a.zip
		}
		content, err := pack()
		if err != nil {
			return nil, err
		}
		files = append(files, export.File{Path: name, Content: string(content)})
		checksums += fmt.Sprintf("%x  %s\n", sha256.Sum256(content), name)
	}
	return append(files, export.File{Path: "SHA256SUMS", Content: checksums}), nil
}

func (r repository) build(ctx context.Context, version string, t target) (member, error) {
	folder, err := os.MkdirTemp("", "sangeo-release-")
	if err != nil {
		return member{}, err
	}
	defer os.RemoveAll(folder)
	binary := member{name: "sangeo", mode: 0o755}
	if t.os == "windows" {
		binary.name += ".exe"
	}
	path := filepath.Join(folder, binary.name)
	if _, err := r.output(ctx, t.environment(), "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X sangeo/internal/cli.version="+version, "-o", path, mainPackage); err != nil {
		return member{}, err
	}
	binary.content, err = os.ReadFile(path)
	return binary, err
}
