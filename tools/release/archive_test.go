//go:build slow

package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sangeo/internal/export"
)

func TestAnUnpackedArchiveWorksAnywhere(t *testing.T) {
	if _, err := exec.LookPath("tar"); err != nil { // Windows' own tar reads zip files too
		t.Skip("tar is not installed")
	}
	documents := os.DirFS("../..")
	files, err := thisRepository(t).release(t.Context(), "v9.8.7", []target{{runtime.GOOS, runtime.GOARCH}}, documents)
	if err != nil {
		t.Fatal(err)
	}
	packed, checksums := files[0], files[1]
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(packed.Content)), packed.Path); checksums.Content != want {
		t.Errorf("the checksums are %q, want %q", checksums.Content, want)
	}

	downloads, elsewhere := repository{t.TempDir()}, repository{t.TempDir()}
	if err := export.Write(t.Context(), downloads.root, files); err != nil {
		t.Fatal(err)
	}
	if _, err := downloads.output(t.Context(), nil, "tar", "-xf", packed.Path); err != nil {
		t.Fatal(err)
	}
	unpacked := filepath.Join(downloads.root, "sangeo-v9.8.7-"+runtime.GOOS+"-"+runtime.GOARCH)
	for _, name := range []string{"README.md", "README.ko.md", "LICENSE", "NOTICES.md", "docs/guide/start.ko.md"} {
		want, _ := fs.ReadFile(documents, name)
		if content, err := os.ReadFile(filepath.Join(unpacked, name)); err != nil || string(content) != string(want) {
			t.Errorf("%s: got %q, %v", name, content, err)
		}
	}
	for _, test := range [][2]string{
		{"--version", "sangeo v9.8.7"},
		{"explain 4193 --language java", "class Solution"},
		{"export 23290 clone --format icpc", "clone"},
		{"solve 23290 clone/data/sample/001-sample-1.in --json", `"output": "4\n"`},
	} {
		argv := append([]string{filepath.Join(unpacked, "sangeo")}, strings.Fields(test[0])...)
		if got, err := elsewhere.output(t.Context(), nil, argv...); err != nil || !strings.Contains(got, test[1]) {
			t.Errorf("%s: got %q, %v; want %q", test[0], got, err, test[1])
		}
	}
}
