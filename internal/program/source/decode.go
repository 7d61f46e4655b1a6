// Package source reads a learner's source file: its encoding, its tokens, the files that it opens
// and, for Java, its classes. It is lenient by design; the compiler is the judge of syntax.
package source

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// Decode turns UTF-8, UTF-16 or CP949 text into UTF-8 without a byte order mark.
func Decode(raw []byte) string {
	var decoded []byte
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")), bytes.HasPrefix(raw, []byte("\xfe\xff")):
		decoded, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(raw)
	default:
		// Line by line, because pasting between editors leaves files with both encodings.
		for line := range bytes.Lines(bytes.TrimPrefix(raw, []byte("\xef\xbb\xbf"))) {
			if !utf8.Valid(line) {
				line, _ = korean.EUCKR.NewDecoder().Bytes(line)
			}
			decoded = append(decoded, line...)
		}
	}
	return string(decoded)
}

// An Edit replaces a token. It adds and removes no lines, so messages keep their line numbers.
type Edit struct {
	Token Token
	Text  string
}

// Apply returns the text with the edits made. Of several edits to one token, the first counts.
func Apply(text string, edits []Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Token.Offset - b.Token.Offset })
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		if edit.Token.Offset >= done {
			out.WriteString(text[done:edit.Token.Offset])
			out.WriteString(edit.Text)
			done = edit.Token.Offset + len(edit.Token.Text)
		}
	}
	return out.String() + text[done:]
}
