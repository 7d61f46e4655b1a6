package web

import (
	"strings"
	"testing"
)

func TestTryTellsValidFromInvalid(t *testing.T) {
	s := serve(t)
	for _, c := range []struct{ input, validity, expected, remark string }{
		{"1\n2\n0 0\n0 0\n0 0\n1 1\n", "valid", "#1 2\n", ""},
		{"1\n2\n0 0\n", "invalid", "", "ends"},
		{"1\n2\n0 0\n0 7\n0 0\n0 1\n", "invalid", "", "7"},
	} {
		got := ask[tried](s, "try", args{"problem": "4193", "input": c.input})
		if string(got.Validity) != c.validity || !strings.Contains(strings.Join(got.Remarks, ""), c.remark) {
			t.Errorf("%q: %+v", c.input, got)
		}
		if c.expected != "" && (got.Outputs == nil || got.Outputs.Expected != c.expected || got.Replay == "") {
			t.Errorf("%q lacks its answer or its replay: %+v", c.input, got)
		}
	}
}
