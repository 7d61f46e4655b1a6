package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
)

// readEdited makes the programs that a list of edits describes. A list that is absent has none.
func readEdited(folder fs.FS, list string) ([]Program, error) {
	data, err := fs.ReadFile(folder, list)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var programs []Program
	for _, entry := range txtar.Parse(data).Files {
		program, err := applyEntry(folder, entry)
		if err == nil && slices.ContainsFunc(programs, func(other Program) bool { return other.Name == program.Name }) {
			err = errors.New("the name is taken")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", list, entry.Name, err)
		}
		programs = append(programs, program)
	}
	return programs, nil
}

func applyEntry(folder fs.FS, entry txtar.File) (Program, error) {
	name, basePath, _ := strings.Cut(entry.Name, " from ")
	if basePath == "" || path.Ext(name) != path.Ext(basePath) {
		return Program{}, errors.New("a heading is -- NAME.EXT from BASE.EXT --")
	}
	base, err := fs.ReadFile(folder, basePath)
	if err != nil {
		return Program{}, err
	}
	replacements, err := parseReplacements(string(entry.Data))
	if err != nil {
		return Program{}, err
	}
	source, err := apply(slices.Collect(strings.Lines(string(base))), replacements)
	_, hint, _ := strings.Cut("\n"+string(entry.Data), "\n# hint: ")
	hint, _, _ = strings.Cut(hint, "\n")
	return Program{name, source, hint}, err
}

// A replacement swaps some whole lines for others.
type replacement struct {
	removed, added []string
	at             int // where the removed lines start in the base
}

func parseReplacements(entry string) ([]replacement, error) {
	var replacements []replacement
	var previous byte
	for line := range strings.Lines(entry) {
		mark := line[0]
		if mark == '-' && previous != '-' {
			replacements = append(replacements, replacement{})
		}
		switch last := len(replacements) - 1; {
		case mark == '-':
			replacements[last].removed = append(replacements[last].removed, line[1:])
		case mark == '+' && (previous == '-' || previous == '+'):
			replacements[last].added = append(replacements[last].added, line[1:])
		case mark != '#' && mark != '\n':
			return nil, fmt.Errorf("%q is not a comment, a - line, or a + line after - lines", line)
		}
		previous = mark
	}
	if len(replacements) == 0 {
		return nil, errors.New("it changes nothing")
	}
	return replacements, nil
}

// apply finds every replacement in the unchanged base, so their order does not matter.
func apply(base []string, replacements []replacement) (string, error) {
	for i, r := range replacements {
		found := 0
		for at := range len(base) - len(r.removed) + 1 {
			if slices.Equal(base[at:at+len(r.removed)], r.removed) {
				replacements[i].at = at
				found++
			}
		}
		if found != 1 {
			return "", fmt.Errorf("these lines, with their indentation, occur %d times in the base:\n%s", found, strings.Join(r.removed, ""))
		}
	}
	slices.SortFunc(replacements, func(a, b replacement) int { return a.at - b.at })
	var lines []string
	next := 0
	for _, r := range replacements {
		if r.at < next {
			return "", fmt.Errorf("two replacements remove %q", r.removed[0])
		}
		lines = slices.Concat(lines, base[next:r.at], r.added)
		next = r.at + len(r.removed)
	}
	return strings.Join(append(lines, base[next:]...), ""), nil
}
