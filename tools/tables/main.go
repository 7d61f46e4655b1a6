// Tables rewrites the docs' per-problem tables from the problems themselves. Run it from the
// repository's root. A table stands between "<!-- table: NAME -->" and "<!-- end -->".
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sangeo/internal/problems"
	"sangeo/internal/text"
)

func main() {
	stale, err := staleDocs(".")
	for path, content := range stale {
		if err == nil {
			err = os.WriteFile(path, []byte(content), 0o666)
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tables:", err)
		os.Exit(1)
	}
}

var marked = regexp.MustCompile(`(?s)<!-- table: (\S+) -->\n.*?<!-- end -->`)

// staleDocs returns the right content of each page whose tables are out of date.
func staleDocs(root string) (map[string]string, error) {
	readmes, _ := filepath.Glob(filepath.Join(root, "README*.md"))
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	stale := map[string]string{}
	for _, path := range append(readmes, pages...) {
		old, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		language := text.English
		if strings.HasSuffix(path, ".ko.md") {
			language = text.Korean
		}
		fresh := marked.ReplaceAllStringFunc(string(old), func(block string) string {
			name := marked.FindStringSubmatch(block)[1]
			if tables[name] == nil {
				err = fmt.Errorf("%s: there is no table %q", path, name)
				return block
			}
			return "<!-- table: " + name + " -->\n" + render(tables[name], language) + "<!-- end -->"
		})
		if err != nil {
			return nil, err
		}
		if fresh != string(old) {
			stale[path] = fresh
		}
	}
	return stale, nil
}

func render(columns []column, language text.Language) string {
	var rows [][]string
	add := func(cell func(column) string) {
		var row []string
		for _, c := range columns {
			row = append(row, cell(c))
		}
		// Problems that agree in all else share a row.
		if i := slices.IndexFunc(rows, func(other []string) bool { return slices.Equal(other[1:], row[1:]) }); i >= 0 {
			rows[i][0] += ", " + row[0]
		} else {
			rows = append(rows, row)
		}
	}
	add(func(c column) string { return c.heading.In(language) })
	add(func(column) string { return "---" })
	for _, p := range slices.Concat(problems.All.Groups()...) {
		add(func(c column) string { return text.Word(c.cell(p, language), language) })
	}
	table := ""
	for _, row := range rows {
		table += "| " + strings.Join(row, " | ") + " |\n"
	}
	return table
}
