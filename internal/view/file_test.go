package view_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/replay"
)

func TestSaveReplacesOnlyOurOwnUnchangedFiles(t *testing.T) {
	run := open(t, fieldProblem, field(1))
	ours, picture := page(t, run, text.English), replay.Picture(run, text.English, 0)
	for name, c := range map[string]struct {
		before   []byte
		replaced bool
	}{
		"our page":        {ours, true},
		"our picture":     {picture, true},
		"an edited page":  {bytes.Replace(ours, []byte("</h1>"), []byte(", mine</h1>"), 1), false},
		"a post about it": {append([]byte("<p>Look:</p>"), picture...), false},
		"someone's notes": {[]byte("sangeo notes"), false},
		"an empty file":   {[]byte{}, false},
	} {
		folder := t.TempDir()
		path, fresh := filepath.Join(folder, "결과 1.html"), page(t, run, text.Korean)
		must(t, os.WriteFile(path, c.before, 0o666))
		equal(t, name+" is replaced", replay.Save(path, fresh) == nil, c.replaced)
		if !c.replaced {
			fresh = c.before
		}
		after, err := os.ReadFile(path)
		must(t, err)
		equal(t, name+" holds what it should", bytes.Equal(after, fresh), true)
		left, err := os.ReadDir(folder)
		must(t, err)
		equal(t, "files in the folder", len(left), 1)
	}
}

func TestSaveLeavesALinkAlone(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link.html")
	if err := os.Symlink("nowhere", link); err != nil {
		t.Skip("this system makes no symbolic links:", err)
	}
	if replay.Save(link, []byte("page")) == nil {
		t.Error("the link was replaced")
	}
}

func TestPicturesAreWellFormedAndPlain(t *testing.T) {
	runs := []*playback.Run{open(t, fieldProblem, field(3), "double")}
	for _, p := range problems.All {
		ids := p.MisreadingIDs()
		runs = append(runs, open(t, p, example(p)), open(t, p, example(p), ids[:min(len(ids), 1)]...))
	}
	for _, run := range runs {
		picture := replay.Picture(run, text.Korean, run.LastStep)
		decoder := xml.NewDecoder(bytes.NewReader(picture))
		var err error
		for err == nil {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("%v in:\n%s", err, picture)
		}
		for _, unwanted := range []string{"var(", "{n}", "{size}", "{hue}", "{fade}", "%!", "<i>"} {
			equal(t, "the picture holds "+unwanted, bytes.Contains(picture, []byte(unwanted)), false)
		}
	}
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	p := find(t, "4193")
	for size, want := range map[int]string{100: "", 101: "the limit is 10000 cells", 1001: "the limit is 2 MB"} {
		var input strings.Builder
		writeLine(&input, 1)
		writeLine(&input, size)
		for range size {
			writeLine(&input, make([]int, size)...)
		}
		err := replay.Write(io.Discard, replay.Options{Problem: p, Instance: p.MustParse(input.String() + "0 0\n1 1\n")})
		if want == "" {
			must(t, err)
		} else {
			holds(t, text.Word(err, text.English), want, "sangeo solve 4193")
		}
	}
}
