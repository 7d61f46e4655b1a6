package source

import "testing"

func TestPythonUse(t *testing.T) {
	for _, test := range []struct {
		text, name string
		line       int
	}{
		{"a = 1\nimport sys", "sys", 2},
		{"import math as m, sys as s", "sys", 1},
		{"a = 1; import sys", "sys", 1},
		{"from sys import stdin", "sys", 1},
		{"from os.path import join", "os", 1},
		{"__import__('sys').stdin", "sys", 1},
		{"\nprint(*open(0))", "open", 2},
		{"map(eval, words)", "eval", 1},
		{"# import sys\nprint('import sys')", "sys", 0},
		{"ox, os = 1, 2\nimport math; a, os = 1, 2", "os", 0},
		{"from mine import os", "os", 0},
		{"door.open()", "open", 0},
		{"def open(cell): pass\nopen(1)", "open", 0},
		{"open = []\nopen.append(1)", "open", 0},
	} {
		if got := PythonUse(Lex(test.text, Python), test.name); got != test.line {
			t.Errorf("%s\nuses %s on line %d, want %d", test.text, test.name, got, test.line)
		}
	}
}
