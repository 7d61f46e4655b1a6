// Package decode turns the bytes of users' files, and of their tools' output, into text.
package decode

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns UTF-8 without a byte order mark. It never fails: what is no text becomes U+FFFD or
// control characters.
func Text(data []byte) string {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if utf8.Valid(data) {
		return string(data)
	}
	// Line by line, because pasting between editors leaves files with two encodings.
	var text strings.Builder
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line = fromCodePage(line)
		}
		text.Write(line)
	}
	return text.String()
}

// fromCodePage reads what Notepad calls ANSI: CP949, or else Windows-1252, in which an English Windows
// saves N² and a web page's no-break spaces. Two of those in a row would pass for a rare Korean syllable.
func fromCodePage(line []byte) []byte {
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(line)
	if bytes.ContainsRune(decoded, utf8.RuneError) || bytes.Contains(line, []byte("\xa0\xa0")) {
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(line)
	}
	return decoded
}
