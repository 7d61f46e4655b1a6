package source

import (
	"strings"
	"testing"
)

// In these sources @ stands for a statement that redirects input.
var redirectIn = map[Syntax]string{
	C:          `freopen("/in.txt", "r", stdin);`,
	Java:       `System.setIn(new FileInputStream("/in.txt"));`,
	Python:     `sys.stdin = open("/in.txt")`,
	Go:         `os.Stdin, _ = os.Open("/in.txt")`,
	JavaScript: `text = fs.readFileSync("/in.txt")`,
	Rust:       `File::open("/in.txt").unwrap();`,
}

func wantGuarded(t *testing.T, want bool, sources map[Syntax][]string) {
	t.Helper()
	for syntax, texts := range sources {
		for _, text := range texts {
			text = strings.ReplaceAll(text, "@", redirectIn[syntax])
			found := Redirects(Lex(text, syntax), syntax)
			if len(found) == 0 || found[0].Guarded != want {
				t.Errorf("want guarded to be %v in\n%s\ngot %+v", want, text, found)
			}
		}
	}
}

func TestARedirectUnderATestIsGuarded(t *testing.T) {
	wantGuarded(t, true, map[Syntax][]string{
		C: {
			"int main() { if (LOCAL) @ }",
			"int main() {\nif (LOCAL)\n{\n\n// mine\n@\n}\n}",
			"int main() {\nif (a &&\nb) {\nint c[] = {1};\nfor (;;) { f(); }\n{\n@\n}\n}\n}",
			"int main() {\nif (judge) {\nf();\n}\nelse\n{\nf();\n@\n}\n}",
			"int main() { switch (mode) {\ncase 1:\nf();\n@\n} }",
			"void inner() {\n@\n}\nvoid outer()\n{\ninner();\n}\nint main() {\nif (LOCAL)\n{\nouter();\n}\n}",
			"void io() {\nif (!LOCAL) return;\nf();\n@\n}\nint main() { io(); }",
			"#define IO @\nint main() {\nif (LOCAL) {\nIO\n}\n}",
			"int main() {\nauto io = [&]() {\n@\n};\nif (LOCAL) io();\n}",
			"int main() {\n#ifdef _WIN32\nf();\n@\n#endif\n}",
			"int main() {\nifstream in(\"/in.txt\");\nif (in) cin.rdbuf(in.rdbuf());\n}",
			"void io(const char* s) {\nfreopen(s, \"r\", stdin);\n}\nint main() { if (LOCAL) io(\"/in.txt\"); }",
		},
		Java: {
			"class A { static void io() throws Exception\n{\n@\n}\nvoid main() { if (LOCAL)\n{\nA.io();\n} } }",
			"class A { void main() {\ntry\n{\nf();\n@\n} catch (Exception e) {} } }",
			"class A { void main() {\nFile f = new File(\"/in.txt\");\nif (f.exists()) use(f); } }",
		},
		Python: {
			"if LOCAL:\n    a = 1\n\n    for b in c:\n        pass\n    @",
			"if judge:\n\tpass\nelse:\n\ta = [1,\n2]\n\t@",
			"def io():\n    a = 1\n    @\nif LOCAL:\n    a = 1\n    io()",
			"def io():\n    if not LOCAL:\n        return\n    a = 1\n    @",
			"class Local:\n    def __init__(self):\n        @\nif LOCAL:\n    Local()",
			"@ if LOCAL else sys.stdin",
			"if __name__ == '__main__':\n    if LOCAL:\n        @",
		},
		Go: {
			"func main() {\nif a := f(); a {\ng()\ng()\n@\n}\n}",
			"func io() {\n@\n}\nfunc main() {\nif local {\nio()\n}\n}",
			"func main() {\nf, err := os.Open(\"/in.txt\")\nif err == nil {\nos.Stdin = f\n}\n}",
		},
		JavaScript: {
			"if (local)\n{\nf()\n@\n}",
			"const io = () => {\n@\n}\nif (local) {\nio()\n}",
			"function io() {\n@\n}\nlocal && io()",
		},
		Rust: {"fn io() {\n@\n}\nfn main() {\nif LOCAL\n{\nio();\n}\n}"},
	})
}

func TestARedirectThatAlwaysRunsIsNotGuarded(t *testing.T) {
	wantGuarded(t, false, map[Syntax][]string{
		C: {
			"#define MAX(a, b) a > b ? a : b\nint f() { if (a) return 1; }\nint main() {\nif (a) { f(); }\n@\nif (b) f();\n}",
			"void io() {\n@\n}\nint main() { io(); if (a) f(); }",
			"void io() {\n@\nio();\n}",
		},
		Java: {"class A { int f() { return 1; }\nvoid main() {\nScanner in = new Scanner(new File(\"/in.txt\"));\nin.next();\nif (a) in.next(); } }"},
		Python: {
			"def f():\n    if a:\n        return\n@",
			"def main():\n    @\nif __name__ == '__main__':\n    main()",
		},
		Go: {"func main() {\nif a {\nf()\n}\n@\n}"},
	})
}

func TestALogIsNotStandardOutput(t *testing.T) {
	for _, test := range []struct {
		syntax   Syntax
		text     string
		replaces bool
	}{
		{C, `freopen("out.txt", "w", stdout);`, true},
		{C, `freopen("log.txt", "w", stderr);`, false},
		{C, `fflush(stdout); FILE* log = fopen("log.txt", "a");`, false},
		{C, `fstream log("log.txt", ios::out);`, false},
		{Java, `System.setOut(new PrintStream("out.txt"));`, true},
		{Java, `File f = new File("log.txt"); new FileWriter(f);`, false},
		{Java, `Files.writeString(Path.of("log.txt"), s);`, false},
		{Python, `sys.stdout = open("out.txt", "w")`, true},
		{Python, `log = open("log.txt", "w")`, false},
		{Python, `Path("log.txt").write_text(s)`, false},
		{Python, `Path("log.txt").open("a")`, false},
		{Go, `os.Stdout, _ = os.Create("out.txt")`, true},
	} {
		found := Redirects(Lex(test.text, test.syntax), test.syntax)
		if len(found) != 1 || !found[0].Writes || found[0].ReplacesStdout != test.replaces {
			t.Errorf("%s\ngave %+v", test.text, found)
		}
	}
}
