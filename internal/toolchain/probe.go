package toolchain

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// probe tries a candidate, which may be a shim, a placeholder or a broken install.
func (s System) probe(ctx context.Context, language Language, path string) (Tool, bool) {
	tool := Tool{Path: path}
	switch language {
	case Java:
		return s.probeJava(ctx, path)
	case Python, PyPy:
		return s.probePython(ctx, path)
	case JavaScript:
		return s.probeNode(ctx, path)
	case Go:
		return s.probeGo(ctx, path)
	case C, Cpp:
		if strings.EqualFold(filepath.Base(path), "cl.exe") {
			return s.visualTool(path)
		}
		if s.OS == "windows" { // MinGW finds its DLLs through PATH
			tool.Env = []string{s.pathWith(filepath.Dir(path))}
		}
	}
	version, ok := s.Ask(ctx, tool.Env, path, "--version")
	if tool.Version = version; strings.Contains(version, "clang") {
		tool.Family = Clang
	}
	return tool, ok
}

// pythonQuestion gets past shims and launchers, which cost several times Python's own start.
const pythonQuestion = `import sys; assert sys.version_info >= (3, 7); ` +
	`print("\n".join("sangeo " + s.encode("utf-8", "surrogateescape").hex() for s in [sys.executable, sys.version] + sys.path[1:]))`

func (s System) probePython(ctx context.Context, path string) (Tool, bool) {
	argv := []string{path, "-E", "-B", "-c", pythonQuestion}
	if strings.EqualFold(filepath.Base(path), "py.exe") {
		argv = append([]string{path, "-3"}, argv[1:]...)
	}
	output, ok := s.Ask(ctx, nil, argv...)
	answers := answersIn(output)
	if !ok || len(answers) < 2 || answers[0] == "" {
		return Tool{}, false
	}
	return Tool{Path: answers[0], Version: answers[1], ModulePath: answers[2:]}, true
}

const nodeQuestion = `for (const s of [process.execPath, process.version]) console.log("sangeo " + Buffer.from(s).toString("hex"))`

func (s System) probeNode(ctx context.Context, path string) (Tool, bool) {
	output, ok := s.Ask(ctx, []string{"NODE_OPTIONS"}, path, "-e", nodeQuestion)
	answers := answersIn(output)
	if !ok || len(answers) != 2 {
		return Tool{}, false
	}
	return Tool{Path: answers[0], Version: answers[1]}, true
}

// probeGo gets past a snap's launcher, which cannot be confined.
func (s System) probeGo(ctx context.Context, path string) (Tool, bool) {
	tool := Tool{Path: path, Env: []string{"GOTOOLCHAIN=local"}}
	output, ok := s.Ask(ctx, tool.Env, path, "env", "-json", "GOVERSION", "GOROOT", "GOCACHE")
	var answers map[string]string
	if !ok || json.NewDecoder(strings.NewReader(output[max(0, strings.Index(output, "{")):])).Decode(&answers) != nil {
		return Tool{}, false
	}
	if own := filepath.Join(answers["GOROOT"], "bin", s.executable("go")); isFile(own) {
		tool.Path = own
	}
	tool.Version, tool.Cache = answers["GOVERSION"], answers["GOCACHE"]
	return tool, true
}

// answersIn picks our lines out of any noise. They are in hexadecimal to survive code pages.
func answersIn(output string) (answers []string) {
	for line := range strings.Lines(output) {
		if encoded, ours := strings.CutPrefix(line, "sangeo "); ours {
			answer, _ := hex.DecodeString(strings.TrimSpace(encoded))
			answers = append(answers, string(answer))
		}
	}
	return answers
}

// probeJava accepts java or javac, and pairs it with the other from the same JDK.
func (s System) probeJava(ctx context.Context, path string) (Tool, bool) {
	if target, err := filepath.EvalSymlinks(path); err == nil && strings.HasPrefix(filepath.Base(target), "java") {
		path = target
	}
	bin := filepath.Dir(path)
	if !isFile(filepath.Join(bin, s.executable("javac"))) {
		bin = filepath.Join(bin, "..", "..", "bin") // Java 8's java lives in jre/bin
	}
	tool := Tool{Path: filepath.Join(bin, s.executable("javac")), Java: filepath.Join(bin, s.executable("java"))}
	if !isFile(tool.Path) || !isFile(tool.Java) {
		return Tool{}, false
	}
	release, _ := os.ReadFile(filepath.Join(bin, "..", "release")) // saves starting a JVM
	_, version, found := strings.Cut(string(release), "JAVA_VERSION=")
	if !found {
		output, ok := s.Ask(ctx, nil, tool.Path, "-version")
		if _, version, found = strings.Cut(output, "javac "); !ok || !found {
			return Tool{}, false
		}
	}
	tool.Version, _, _ = strings.Cut(version, "\n")
	for _, number := range numbersIn(tool.Version) {
		if number > 1 { // 1.8.0 is Java 8
			tool.Release = number
			break
		}
	}
	return tool, tool.Release >= 8
}
