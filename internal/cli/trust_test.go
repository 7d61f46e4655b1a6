//go:build linux

// Elsewhere XDG_CONFIG_HOME would not keep this test out of the user's settings.

package cli

import (
	"os/exec"
	"strings"
	"testing"

	"sangeo/internal/problems"
)

func TestConsentIsAskedOnceWhereNothingIsConfined(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs Python")
	}
	t.Setenv("SANGEO_CONFINE", "off")
	t.Setenv("SANGEO_CACHE", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	usual := canAsk
	t.Cleanup(func() { canAsk = usual })

	const hammer, question = "../../examples/folders/hammer", "[y/N]"
	for _, step := range []struct {
		trust, typed string // nothing typed means no terminal
		code         int
		said         string
	}{
		{"", "", exitError, "set the variable SANGEO_TRUST to 1"},
		{"1", "", exitDone, ""},
		{"", "\n", exitError, "you did not agree"},
		{"", "Y\r\n", exitDone, question},
		{"", "n\n", exitDone, ""},
		{"", "", exitDone, ""},
	} {
		t.Setenv("SANGEO_TRUST", step.trust)
		canAsk = func(Streams) bool { return step.typed != "" }
		var out, said strings.Builder
		code := Run(problems.All, []string{"solve", hammer, hammer + "/1.in", "--lang=en"},
			Streams{In: strings.NewReader(step.typed), Out: &out, Err: &said})
		ran, asked := out.Len() > 0, strings.Contains(said.String(), question)
		if code != step.code || ran != (code == exitDone) || !strings.Contains(said.String(), step.said) || asked && step.said == "" {
			t.Errorf("%+v: exit code %d, output %q, and said %q", step, code, &out, &said)
		}
	}
}
