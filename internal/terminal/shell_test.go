package terminal_test

import (
	"strings"
	"testing"

	"sangeo/internal/terminal"
)

func TestCommandsAreQuotedForEachShell(t *testing.T) {
	for _, test := range []struct {
		shell terminal.Shell
		words []string
		want  string
	}{
		{terminal.Posix, []string{"./sangeo", "it's $x.py", "풀이.py"}, `./sangeo 'it'\''s $x.py' 풀이.py`},
		{terminal.Cmd, []string{`.\sangeo.exe`, `1 주\a&b.py`, "$a.py"}, `.\sangeo.exe "1 주\a&b.py" "$a.py"`},
		{terminal.Cmd, []string{"sangeo", "%OS%.py", `my cases\`}, `sangeo ""^%"OS"^%".py" "my cases\\"`},
		{terminal.PowerShell, []string{`C:\My Tools\sangeo.exe`}, `C:\"My Tools\sangeo.exe"`},
		{terminal.PowerShell, []string{"sangeo", "it's $a.py", "a,b", "-Da.b=1"}, `sangeo 'it''s $a.py' "a,b" "-Da.b=1"`},
	} {
		if got := test.shell.Command(test.words...); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestASCIIJSON(t *testing.T) {
	var out strings.Builder
	_, err := terminal.ASCIIJSON{Out: &out}.Write([]byte(`{"a": "상어🦈"}`))
	if want := `{"a": "\uc0c1\uc5b4\ud83e\udd88"}`; err != nil || out.String() != want {
		t.Errorf("got %s, %v; want %s", &out, err, want)
	}
}
