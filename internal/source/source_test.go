package source

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRedirects(t *testing.T) {
	for _, test := range []struct {
		syntax     Syntax
		text, want string
	}{
		{C, `freopen("in.txt", "r", stdin); freopen("out", "w", stdout);`, "1<in.txt 1>out"},
		{C, "#if 0\nfopen(\"a\", \"r\");\n#elif defined(ONLINE_JUDGE)\nfopen(\"b\", \"r\");\n#else\nfopen(\"c\", \"r\");\n#endif", "4<b"},
		{C, "#define LOCAL\n#ifdef LOCAL\nfopen(\"a\", \"r\");\n#endif", "3<a"},
		{C, "#if defined(LOCAL) && !defined(ONLINE_JUDGE)\nfopen(\"/a\", \"r\");\n#endif", ""},
		{C, "#if defined(LOCAL) || defined(DEBUG)\nfopen(\"/a\", \"r\");\n#endif", ""},
		{C, "#if defined(LOCAL) || !defined(DEBUG)\nfopen(\"a\", \"r\");\n#endif", "2<a"},
		{C, `/* fopen("a", "r"); */ puts("fopen(\"a\")"); int n = 1'000; char q = '"'; open(door, "/ left");`, ""},
		{C, "void io(string s) { freopen((s + \".in\").c_str(), \"r\", stdin); }\nint main() { io(\"shark\"); }", "1<shark,.in"},
		{Java, `String name = "a/in.txt"; new BufferedReader(new FileReader(name)); new PrintWriter(System.out);`, "1<a/in.txt"},
		{Python, "def open(cell): pass\nprint(*open(0))\n# open('a')", ""},
		{Python, `open("in.txt", encoding="UTF-8")`, "1<in.txt"},
		{Go, `file, _ := os.Open("in.txt")`, "1<in.txt"},
		{Rust, `fn f<'a>() { File::open("in.txt"); }`, "1<in.txt"},
	} {
		var found []string
		for _, redirect := range Redirects(Lex(test.text, test.syntax), test.syntax) {
			var values []string
			for _, literal := range redirect.Literals {
				values = append(values, literal.Value)
			}
			found = append(found, fmt.Sprint(redirect.Line, map[bool]string{false: "<", true: ">"}[redirect.Writes], strings.Join(values, ",")))
		}
		if got := strings.Join(found, " "); got != test.want {
			t.Errorf("%s\ngave %q, want %q", test.text, got, test.want)
		}
	}
}

func TestTheClassToRun(t *testing.T) {
	const main = " { public static void main(String[] a) { Object o = A.class; } } "
	for text, want := range map[string]string{
		"class Fish {} class Tank" + main:                        "Tank",
		"class Trial" + main + "class Main" + main:               "Main",
		"class Main" + main + "public class Mine" + main:         "Mine",
		"package a.b; // class C\n@Mark(A.class) class D" + main: "a.b.D",
		"record Cell(int r) {} void main() {}":                   "Main",
	} {
		if got := ReadJava(Lex(text, Java)).QualifiedMain(); got != want {
			t.Errorf("%s\nruns %s, want %s", text, got, want)
		}
	}
}

// A half-written source must reach the compiler, which is the one to reject it.
func TestAnyTextIsRead(t *testing.T) {
	pieces := strings.Fields(`( ) { } [ " ' """ \ /* // # #if #else #endif #define defined ! && || = , ; . + a r 1 "a.txt" open fopen
		ifstream File class public package void main string def if else return lambda import from Files ios ofstream
		freopen new FileReader scanf_s #include input sys stdin as : static String long`)
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom(append(pieces, "\n", "\n", " ", " ", " ")), 0, 40).Draw(t, "words")
		text, syntax := strings.Join(words, rapid.SampledFrom([]string{"", " "}).Draw(t, "gap")), Syntax(rapid.IntRange(0, int(Rust)).Draw(t, "syntax"))
		tokens := Lex(text, syntax)
		Redirects(tokens, syntax)
		ReadJava(tokens)
		PythonUse(tokens, "open")
		WidenLong(tokens)
		AsksWhereItRuns(tokens)
		draft := NewDraft(text, syntax)
		draft.RemoveRedirects(true)
		switch syntax {
		case C:
			draft.LeaveVisualStudio()
		case Java:
			draft.RemovePackage()
			draft.MakeMainClassic()
			draft.RenameMainClass("Main")
		case Python:
			draft.UseBuiltInInput()
			draft.RemoveUnusedImports(func(Import) bool { return true })
		}
		if strings.Count(draft.String(), "\n") != strings.Count(text, "\n") {
			t.Fatalf("lines are lost in %q", draft)
		}
		for _, token := range tokens {
			if !strings.HasPrefix(text[token.Offset:], token.Text) || token.Line != 1+strings.Count(text[:token.Offset], "\n") {
				t.Fatalf("%+v is misplaced", token)
			}
		}
	})
}
