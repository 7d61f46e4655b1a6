package decode

import "testing"

func TestText(t *testing.T) {
	for name, test := range map[string]struct{ data, want string }{
		"empty":                  {"", ""},
		"UTF-8":                  {"a\n상어", "a\n상어"},
		"UTF-8 with a mark":      {"\ufeffa\n상어", "a\n상어"},
		"CP949":                  {"a\n\xbb\xf3\xbe\xee", "a\n상어"},
		"UTF-8, then CP949":      {"\ufeff상어\n\xbb\xf3\xbe\xee", "상어\n상어"},
		"UTF-16LE":               {"\xff\xfea\x00\n\x00\xc1\xc0\xb4\xc5", "a\n상어"},
		"UTF-16BE":               {"\xfe\xff\xc0\xc1\xc5\xb4", "상어"},
		"UTF-16LE, cut short":    {"\xff\xfe1\x002", "1\ufffd"},
		"Western no-break space": {"1\xa02\n3\xa0\xa04", "1\u00a02\n3\u00a0\u00a04"},
	} {
		if got := Text([]byte(test.data)); got != test.want {
			t.Errorf("%s became %q, want %q", name, got, test.want)
		}
	}
}
