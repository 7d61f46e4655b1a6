package terminal

import (
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// ASCIIJSON passes JSON on with every other character as a \u escape. PowerShell decodes a pipe by
// the console's code page, and under 949 the last byte of Hangul can swallow a closing quote.
// Each write must hold whole characters.
type ASCIIJSON struct{ Out io.Writer }

func (w ASCIIJSON) Write(data []byte) (int, error) {
	escaped := make([]byte, 0, len(data))
	for _, r := range string(data) {
		if r < utf8.RuneSelf {
			escaped = append(escaped, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	if _, err := w.Out.Write(escaped); err != nil {
		return 0, err
	}
	return len(data), nil
}
