package cprobe

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var probeCall = regexp.MustCompile(` SANGEO_PROBE\(\d+([^)]*)\);`)

// marked shows each probe as @ and the locals that it passes.
func marked(text string) string {
	probed, _ := Insert(text, true)
	return strings.ReplaceAll(probeCall.ReplaceAllString(probed, "@$1"), ", &", "")
}

func TestProbesStandBetweenStatements(t *testing.T) {
	for body, want := range map[string]string{
		`a = 1; return;`:                           `a = 1;@ return;`,
		`if (a) if (b) x(); else y();`:             `if (a) { if (b) { x();@ } else { y();@ }@ }@`,
		`if (--a) break; else x();`:                `if (--a) {@ break; } else {@ x();@ }@`,
		`for (int i = 0; i < n; i++) x(); y();`:    `for (int i = 0; i < n; i++) {@i x();@i }@ y();@`,
		`do x(); while (a);`:                       `do {@ x();@ } while (a);@`,
		`switch (a) { case A::b: x(); default:; }`: `switch (a) { case A::b: x();@ default:; }@`,
		`again: x(); goto again;`:                  `again: x();@ goto again;`,
		`FOR(i, n) FOR(j, n) { x(); }`:             `FOR(i, n) {@ FOR(j, n) {@ { x();@ } }@ }@`,
		`FAST_IO while (a) {}`:                     `FAST_IO while (a) {@ {} }@`,
		`sort(a, b, [](int l) { return l; });`:     `sort(a, b, [](int l) { return l; });@`,
		`try { x(); } catch (...) { y(); }`:        `try { x();@ } catch (...) { y();@ }@`,
		`int a; { int a, b; } x();`:                `int a;@a { int a, b;@ba } x();@a`,
	} {
		if got, want := marked("void f() { "+body+" }"), "void f() {@ "+want+" }"; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestOnlyFunctionsGetProbes(t *testing.T) {
	for text, want := range map[string]string{
		`int d[2][2] = {{f(1), 2}, {3, 4}};`:              ``,
		`constexpr int f() { return 1; }`:                 ``,
		`auto f = [](int a) { return a; };`:               ``,
		`bool operator<(A a, A b) { return 1; }`:          ``,
		"#define F(a) \\\n void f() { a; }\n":             ``,
		`struct A { A(int a) : m{a}, n{a} { x(); } };`:    `struct A { A(int a) : m{a}, n{a} {@a x();@a } };`,
		`namespace n { int f(A &a, int, B b = 1) { ; } }`: `namespace n { int f(A &a, int, B b = 1) {@ba ; } }`,
	} {
		if want == "" {
			want = text
		}
		if got := marked(text); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDeclarations(t *testing.T) {
	for statement, want := range map[string]string{
		`unsigned long long a, *b, c[2] = {1, 2};`:       "a b c",
		`std::vector<std::vector<int>> a(n, b), c{d};`:   "a c",
		`const struct Fish &a = b;`:                      "a",
		`auto a = tuple<ll, ll, ll>(b, c, d), e = a;`:    "a e",
		`bool a = b < c, d = e > f;`:                     "a d",
		`register int a;`:                                "",
		`static int a;`:                                  "",
		`struct A { int b; };`:                           "",
		`cin >> a;`:                                      "",
		`cout << a << b;`:                                "",
		`a *= b;`:                                        "",
		`std::sort(a, b);`:                               "",
		`delete a;`:                                      "",
		`a && b();`:                                      "",
		`using namespace std;`:                           "",
		`vector<int>::iterator a = b;`:                   "a",
		`priority_queue<A, vector<A>, greater<A>> a, b;`: "a b",
	} {
		var names []string
		for _, declared := range readCode(statement).declared(0) {
			names = append(names, declared.name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s declares %q, want %q", statement, got, want)
		}
	}
}

func TestSitesKnowTheirLines(t *testing.T) {
	_, sites := Insert("int main()\n{\n  while (a)\n  {\n    x(1,\n      2);\n  }\n}\n", true)
	var got []string
	for _, site := range sites {
		got = append(got, fmt.Sprintf("%s %d-%d", site.Function, site.Line, site.LastLine))
	}
	if want := "main 1-2, main 3-3, main 5-6, main 3-7"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// Macros can make a sound program of any sequence of tokens.
func TestAnyTokensKeepTheirLines(t *testing.T) {
	pieces := append(strings.Fields(`( ) { } [ ] ; , : < > = # if else for while do switch case try catch int a f(){`), "\n")
	rapid.Check(t, func(t *rapid.T) {
		text := "void f() { " + strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "tokens"), " ")
		if probed, _ := Insert(text, true); strings.Count(probed, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q became %q", text, probed)
		}
	})
}
