package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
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
	links := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	examples := regexp.MustCompile(`(?m)^(?:\$ )?sangeo .* (examples/\S+)`)
	for _, page := range members {
		if path.Ext(page.name) != ".md" {
			continue
		}
		for folder, pattern := range map[string]*regexp.Regexp{path.Dir(page.name) + "/": links, "": examples} {
			for _, match := range pattern.FindAllSubmatch(page.content, -1) {
				if _, err := fs.Stat(unpacked, path.Join(folder, string(match[1]))); err != nil {
					t.Errorf("%s: %v", page.name, err)
				}
			}
		}
	}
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
