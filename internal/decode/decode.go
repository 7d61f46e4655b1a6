// Package decode turns the bytes of users' files, and of their tools' output, into text.
package decode

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Text returns UTF-8 without a byte order mark. It never fails: what is no text becomes U+FFFD or
// control characters.
func Text(data []byte) string {
	data, _, _ = transform.Bytes(unicodeDecoder(data), data)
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

// unicodeDecoder adds to BOMOverride what it leaves out: UTF-32, and UTF-16 without a mark.
func unicodeDecoder(data []byte) transform.Transformer {
	unmarked := transform.Transformer(transform.Nop)
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	case mostlyZero(data, 1):
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case mostlyZero(data, 0):
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.BOMOverride(unmarked)
}

// mostlyZero reports whether every other byte from offset is mostly zero, as in UTF-16 digits.
func mostlyZero(data []byte, offset int) bool {
	sample, zeros := data[:min(len(data), 4096)], 0
	for i := offset; i < len(sample); i += 2 {
		if sample[i] == 0 {
			zeros++
		}
	}
	return zeros > len(sample)/4
}

// fromCodePage reads CP949, or else Windows-1252, in which an English Windows saves a web page's
// no-break spaces. Two of those in a row would pass for a rare Korean syllable.
func fromCodePage(line []byte) []byte {
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(line)
	if bytes.ContainsRune(decoded, utf8.RuneError) || bytes.Contains(line, []byte("\xa0\xa0")) {
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(line)
	}
	return decoded
}
