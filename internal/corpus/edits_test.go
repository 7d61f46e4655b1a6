package corpus

import (
	"strings"
	"testing"
	"testing/fstest"
)

func edited(list string) ([]Program, error) {
	return readEdited(fstest.MapFS{"base.py": {Data: []byte("a\n  b\nc\n  b\n\nd\n")}, "wrong.txt": {Data: []byte(list)}}, "wrong.txt")
}

func TestEditsReplaceWholeLines(t *testing.T) {
	for edit, want := range map[string]string{
		"# Why.\n-a\n+x\n+y\n":    "x\ny\n  b\nc\n  b\n\nd\n",
		"-c\n-  b\n-\n":           "a\n  b\nd\n",
		"-d\n+a\n-a\n+d\n":        "d\n  b\nc\n  b\n\na\n",
		"-a\n\n-c\n+\n+# c\n\n\n": "  b\n\n# c\n  b\n\nd\n",
	} {
		programs, err := edited("-- wrong.py from base.py --\n# hint: too many\n" + edit)
		if err != nil || programs[0] != (Program{"wrong.py", want, "too many"}) {
			t.Errorf("%q: got %q, %v", edit, programs, err)
		}
	}
}

func TestAFaultyEditIsRefused(t *testing.T) {
	const heading = "-- wrong.py from base.py --\n"
	for list, cause := range map[string]string{
		heading + "-  b\n":                     "occur 2 times",
		heading + "-b\n":                       "occur 0 times",
		heading + "-a\n-  b\n\n-  b\n-c\n":     "two replacements remove",
		heading + "+a\n":                       "is not a comment",
		heading + "-a\nx\n":                    "is not a comment",
		heading + "# Why.\n":                   "changes nothing",
		heading + "-a\n" + heading + "-c\n":    "the name is taken",
		"-- wrong.py --\n-a\n":                 "a heading is",
		"-- wrong.cpp from base.py --\n-a\n":   "a heading is",
		"-- wrong.py from missing.py --\n-a\n": "missing.py",
	} {
		if _, err := edited(list); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", list, err, cause)
		}
	}
}
