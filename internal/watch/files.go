package watch

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A version is one state of a file. It holds the content, since some file systems keep coarse times.
type version struct {
	modified int64
	content  string
}

// Digest stands for the content of a source and of the local files that it uses.
func Digest(source string) string {
	sum, versions := sha256.New(), look(source)
	for _, path := range slices.Sorted(maps.Keys(versions)) {
		_, _ = fmt.Fprintf(sum, "%q\n", versions[path].content)
	}
	return string(sum.Sum(nil))
}

// look reads a source and the local files that it uses, directly or not.
func look(source string) map[string]version {
	const mostFiles, mostBytes = 100, 1 << 20
	found := map[string]version{}
	for queue := []string{source}; len(queue) > 0 && len(found) < mostFiles; queue = queue[1:] {
		path := queue[0]
		info, err := os.Stat(path)
		if _, seen := found[path]; seen || err != nil || !info.Mode().IsRegular() {
			continue
		}
		var content []byte
		if info.Size() <= mostBytes {
			content, _ = os.ReadFile(path) // a file that is locked now is read at the next look
		}
		found[path] = version{info.ModTime().UnixNano(), string(content)}
		for _, name := range usedFiles(filepath.Ext(path), string(content)) {
			queue = append(queue, filepath.Join(filepath.Dir(path), name), filepath.Join(filepath.Dir(source), name))
		}
	}
	return found
}

var (
	quotedImport = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:#\s*include|require\s*\(|from|import)\s*["']([^"'\n]+)["']`)
	})
	pythonImport = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*|[^\r\n#;]+)`)
	})
)

// usedFiles lists the files that some code may use. One too many does no harm.
func usedFiles(suffix, code string) (names []string) {
	if !strings.EqualFold(suffix, ".py") {
		for _, match := range quotedImport().FindAllStringSubmatch(code, -1) {
			names = append(names, match[1], match[1]+".js")
		}
		return names
	}
	for _, match := range pythonImport().FindAllStringSubmatch(code, -1) {
		for imported := range strings.FieldsSeq(strings.NewReplacer(",", " ", "(", " ").Replace(match[2])) {
			module := ""
			for part := range strings.SplitSeq(match[1]+"."+imported, ".") {
				module = filepath.Join(module, part)
				names = append(names, module+".py", filepath.Join(module, "__init__.py"))
			}
		}
	}
	return names
}
