package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	noticesName  = "NOTICES.md"
	noticesIntro = "# Notices\n\nThe sangeo binary holds code from Go and from these modules, under their own licences.\n" +
		"`go run ./tools/release -notices` writes this file.\n"
)

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// linked maps Go, and each module in the binary of any target, to its folder.
func (r repository) linked(ctx context.Context) (map[string]string, error) {
	goRoot, err := r.output(ctx, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goRoot}
	for _, t := range targets {
		list, err := r.output(ctx, t.environment(), "go", "list", "-deps", "-f",
			"{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[module] = folder
		}
	}
	return folders, nil
}

// notices maps everything linked to its section of the notices.
func (r repository) notices(ctx context.Context) (map[string]string, error) {
	folders, err := r.linked(ctx)
	if err != nil {
		return nil, err
	}
	sections := map[string]string{}
	for name, folder := range folders {
		texts, err := legalTexts(folder)
		if err != nil {
			return nil, err
		}
		if texts == "" {
			return nil, fmt.Errorf("%s has no licence file in %s", name, folder)
		}
		sections[name] = "\n## " + name + "\n" + texts
	}
	return sections, nil
}

func legalTexts(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var texts strings.Builder
	for _, entry := range entries {
		if legalFile.MatchString(entry.Name()) {
			content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&texts, "\n```\n%s\n```\n", strings.Trim(string(content), "\r\n"))
		}
	}
	return texts.String(), nil
}

func (r repository) writeNotices(ctx context.Context) error {
	sections, err := r.notices(ctx)
	if err != nil {
		return err
	}
	whole := noticesIntro
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		whole += sections[name]
	}
	return os.WriteFile(filepath.Join(r.root, noticesName), []byte(whole), 0o666)
}

func (r repository) checkNotices(ctx context.Context) error {
	written, err := os.ReadFile(filepath.Join(r.root, noticesName))
	if err != nil {
		return err
	}
	return r.checkNoticesIn(ctx, string(written))
}

func (r repository) checkNoticesIn(ctx context.Context, written string) error {
	sections, err := r.notices(ctx)
	if err != nil {
		return err
	}
	maps.DeleteFunc(sections, func(_, section string) bool { return strings.Contains(written, section) })
	if len(sections) > 0 {
		return fmt.Errorf("%s lacks the licence of %s: run go run ./tools/release -notices",
			noticesName, strings.Join(slices.Sorted(maps.Keys(sections)), ", "))
	}
	return nil
}
