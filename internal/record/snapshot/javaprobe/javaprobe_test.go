package javaprobe

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"sangeo/internal/source"
)

func TestDeclared(t *testing.T) {
	for statement, want := range map[string][]local{
		"int a, b[][] = {{1, 2}}, c = f(1, 2);":                   {{"a", false}, {"b", true}, {"c", true}},
		"final Map.Entry<A, int[]>[] a = new Pair<A, B, C>(), b;": {{"a", true}, {"b", false}},
		`@SuppressWarnings("all") boolean a = x < y, b = y > x;`:  {{"a", true}, {"b", true}},
		"var 상어 : sharks) {":                                      {{"상어", true}},
		"a[i] = 1;":                                               nil,
		"a < b && c > d) {":                                       nil,
		"a instanceof B b) {":                                     nil,
		"return a;":                                               nil,
	} {
		if got := tokens(source.Lex(statement, source.Java)).declared(0); !reflect.DeepEqual(got, want) {
			t.Errorf("%s declares %v, want %v", statement, got, want)
		}
	}
}

func TestAssigned(t *testing.T) {
	all := tokens(source.Lex("a = b == c; --d; e >>>= f <= g; h[i++] = j; k.l += m != n; int o[][] = p;", source.Java))
	if got := strings.Join(all.assigned(0, len(all)), " "); got != "a d e i o" {
		t.Error(got)
	}
}

func TestSitesAndLines(t *testing.T) {
	const text = `class Main {
		void f(int n) {
			while (n > 0) // a comment
				n--;
			switch (n) {
				case 0 -> g();
				default -> { return; }
			}
		}
		void g() { int spared; }
	}`
	probed, sites := Insert(text, []int{10})
	var got []string
	for _, site := range sites {
		got = append(got, fmt.Sprintf("%s:%d-%d", site.Function, site.Line, site.LastLine))
	}
	if want := "f:2-2 f:2-9 f:3-3 f:3-4 f:4-4 f:3-4 f:6-6 f:5-8"; strings.Join(got, " ") != want {
		t.Errorf("sites %v, want %s", got, want)
	}
	if lines := strings.Split(probed, "\n"); len(lines) != 11 || lines[9] != strings.Split(text, "\n")[9] {
		t.Error(probed)
	}
}
