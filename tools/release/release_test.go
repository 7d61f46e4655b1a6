package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func thisRepository(t *testing.T) repository {
	t.Helper()
	repo, err := findRepository(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return repo
}

func TestNoticesCoverEverythingLinked(t *testing.T) {
	if err := thisRepository(t).checkNotices(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestNoticesMissAModuleThatOnlyWindowsLinks(t *testing.T) {
	err := thisRepository(t).checkNoticesIn(t.Context(), "## github.com/inconshreveable/mousetrap\n")
	if err == nil || !strings.Contains(err.Error(), "Go, ") || !strings.Contains(err.Error(), "mousetrap") {
		t.Errorf("got %v", err)
	}
}

func TestAMissingDocumentStopsARelease(t *testing.T) {
	_, err := repository{}.release(t.Context(), "v1", targets, fstest.MapFS{"README.md": {}})
	if err == nil || !strings.Contains(err.Error(), "README.ko.md") {
		t.Errorf("got %v", err)
	}
}

func TestLinksAndExamplesOfTheManualStayInTheArchive(t *testing.T) {
	members, err := readDocuments(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	unpacked := fstest.MapFS{}
	for _, m := range members {
		unpacked[m.name] = &fstest.MapFile{Data: m.content}
	}
	links := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	examples := regexp.MustCompile(`(?m)^(?:\$ )?sangeo .* (examples/\S+)`)
	for _, page := range members {
		if path.Ext(page.name) != ".md" {
			continue
		}
		for _, link := range links.FindAllStringSubmatch(string(page.content), -1) {
			file, anchor := cmp.Or(link[1], path.Base(page.name)), link[2]
			target, err := fs.ReadFile(unpacked, path.Join(path.Dir(page.name), file))
			if err != nil {
				t.Errorf("%s: %v", page.name, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(string(target)), anchor) {
				t.Errorf("%s: %s has no heading #%s", page.name, file, anchor)
			}
		}
		for _, example := range examples.FindAllStringSubmatch(string(page.content), -1) {
			if _, err := fs.Stat(unpacked, path.Clean(example[1])); err != nil {
				t.Errorf("%s: %v", page.name, err)
			}
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN_ -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestZipReadsBack(t *testing.T) {
	packed, err := archive{"folder", time.Now(), []member{{"a.exe", 0o755, []byte("MZ")}}}.zip()
	if err != nil {
		t.Fatal(err)
	}
	reader, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := fs.ReadFile(reader, "folder/a.exe"); string(content) != "MZ" {
		t.Errorf("got %q, %v", content, err)
	}
}
