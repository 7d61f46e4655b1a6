package problem

import "sangeo/internal/text"

// A Judge is a site that grades programs, and what it demands of them.
type Judge struct {
	Name        text.Entry
	JavaClass   string // the class that must hold main
	JavaRelease int    // the Java version it compiles with, or 0 if it offers current ones
	CppStandard string // such as "c++14", or "" if it offers current ones
	StackMB     int    // its stack, or 0 if that is as large as the memory limit

	HasPyPy       bool
	RefusedPython string // the modules and built-in functions that it refuses, between spaces
}

// The judges that problems come from.
var (
	Baekjoon = Judge{Name: text.Entry{EN: "Baekjoon", KO: "백준"}, JavaClass: "Main", JavaRelease: 11, HasPyPy: true}
	SWEA     = Judge{
		Name:      text.Entry{EN: "SW Expert Academy", KO: "SW Expert Academy"},
		JavaClass: "Solution", JavaRelease: 8, CppStandard: "c++14", StackMB: 1,
		HasPyPy: true, RefusedPython: "sys os open eval",
	}
)
