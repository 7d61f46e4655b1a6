package scan

import (
	"strings"

	"sangeo/internal/decode"
)

const (
	utf8BOM = "\xef\xbb\xbf"
	dosEnd  = "\x1a"
)

// Decode turns a text file in any encoding that users meet into UTF-8 with \n line endings. It
// refuses binary data.
func Decode(data []byte) (string, error) {
	content := strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
		"\f", " ", "\v", " ", dosEnd, "", utf8BOM, "",
	).Replace(decode.Text(data))
	isControl := func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' && r != '\x1b' }
	if at := strings.IndexFunc(content, isControl); at >= 0 {
		return "", msgBinary.With("line", strings.Count(content[:at], "\n")+1)
	}
	return content, nil
}
