package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheDocsTablesAreUpToDate(t *testing.T) {
	stale, err := staleDocs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for path := range stale {
		t.Errorf("%s is out of date: go run ./tools/tables", path)
	}
}

func TestAStaleTableIsRewrittenInThePagesLanguage(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "README.ko.md")
	if err := os.WriteFile(path, []byte("앞\n<!-- table: problems -->\nold\n<!-- end -->\n뒤\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	stale, err := staleDocs(root)
	if fresh := stale[path]; err != nil || !strings.Contains(fresh, "| `17143` 낚시왕 = 생명과학부 랩 인턴 | 백준 2019년 |") || strings.Contains(fresh, "old") || !strings.HasSuffix(fresh, "\n뒤\n") {
		t.Errorf("got %q, %v", fresh, err)
	}
}
