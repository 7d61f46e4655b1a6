package web

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/text"
	"sangeo/internal/view"
)

// inPage returns the matches of a pattern in some of the page's files.
func inPage(t *testing.T, glob, pattern string) (found [][]string) {
	names, _ := fs.Glob(pageFiles, "page/"+glob)
	for _, name := range names {
		source, err := pageFiles.ReadFile(name)
		must(t, err)
		found = append(found, regexp.MustCompile(pattern).FindAllStringSubmatch(string(source), -1)...)
	}
	if found == nil {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func TestScriptsUseEveryWordWithItsArguments(t *testing.T) {
	words, unused := pageWords(), pageWords()
	for _, use := range inPage(t, "*.js", `\bword\("(\w+)"(?:, \{ (\w+))?`) {
		entry, known := words[use[1]]
		if !known || !slices.Equal(text.Arguments(entry.EN), strings.Fields(use[2])) {
			t.Errorf("%s does not fit %+v", use[0], entry)
		}
		if regexp.MustCompile(`\{\w*[^\w}]`).MatchString(entry.EN + entry.KO) {
			t.Errorf("%s has a plural or a particle, which scripts cannot word", use[1])
		}
		delete(unused, use[1])
	}
	if len(unused) > 0 {
		t.Errorf("unused: %v", slices.Sorted(maps.Keys(unused)))
	}
}

func TestReplaySharesEveryColourInBothThemes(t *testing.T) {
	light, dark, _ := strings.Cut(view.StyleSheet(), ":root.dark")
	for _, use := range inPage(t, "*.css", `var\((--\w+)`) {
		if name := use[1]; name != "--side" && name != "--tone" && (!strings.Contains(light, name+":") || !strings.Contains(dark, name+":")) {
			t.Errorf("a theme lacks %s", name)
		}
	}
}
