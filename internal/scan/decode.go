package scan

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	utf8BOM = "\xef\xbb\xbf"
	dosEnd  = "\x1a"
)

// Decode turns a text file in any encoding that users meet into UTF-8 with \n line endings. It
// refuses binary data.
func Decode(data []byte) (string, error) {
	if from := detect(data); from != nil {
		decoded, err := from.NewDecoder().Bytes(data)
		if err != nil {
			return "", msgBinary.With("line", 1)
		}
		data = decoded
	}
	content := strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
		"\f", " ", "\v", " ", dosEnd, "", utf8BOM, "",
	).Replace(string(data))
	isControl := func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' && r != '\x1b' }
	if at := strings.IndexFunc(content, isControl); at >= 0 {
		return "", msgBinary.With("line", strings.Count(content[:at], "\n")+1)
	}
	return content, nil
}

// detect returns the encoding of data, or nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	startsWith := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case startsWith("\xff\xfe\x00\x00"), startsWith("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case startsWith("\xff\xfe"), startsWith("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case mostlyZero(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case mostlyZero(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	}
	if decoded, err := korean.EUCKR.NewDecoder().Bytes(data); err == nil && !bytes.ContainsRune(decoded, utf8.RuneError) {
		return korean.EUCKR
	}
	return charmap.Windows1252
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
