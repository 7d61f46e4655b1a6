package format_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"sangeo/internal/format"
	"sangeo/internal/format/notation"
	"sangeo/internal/text"
)

func TestStoredFormatsJudgeTheirInputs(t *testing.T) {
	eachStored(t, func(t *testing.T, s stored, f *format.Format) {
		for _, file := range s.inputs {
			input := string(file.Data)
			kind, line, _ := strings.Cut(file.Name, " ")
			switch kind {
			case "valid":
				if got := read(t, f, input); got.broken != nil || got.String() != input {
					t.Errorf("%v\n%sis printed as\n%s", got.broken, input, got)
				}
			case "invalid":
				got := read(t, f, input)
				if got.broken == nil || strconv.Itoa(got.broken[0].Line) != line || got.Violations().Error() != got.broken.Error() {
					t.Errorf("want a violation on line %s, got %v in\n%s", line, got.broken, input)
				}
			default:
				if _, err := paste(f, input); err == nil {
					t.Errorf("was read:\n%s", input)
				}
			}
			err := f.CheckSample("1.in", input)
			if _, isMistake := errors.AsType[*notation.Mistake](err); isMistake == (kind == "valid") {
				t.Errorf("as a sample: %v for\n%s", err, input)
			}
		}
	})
}

func TestFormatsAreReadAsNotepadSavesThem(t *testing.T) {
	eachStored(t, func(t *testing.T, s stored, f *format.Format) {
		saved := "\ufeff" + strings.ReplaceAll(strings.ReplaceAll(s.source, "    ", "\t"), "\n", " \r\n")
		var wide []byte
		for _, unit := range utf16.Encode([]rune(saved)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		describe := func(f *format.Format) string {
			return strings.Join(append(text.All(f.Constraints(), text.Korean), f.LayoutLines()...), "\n")
		}
		for _, source := range []string{saved, string(wide)} {
			if got := describe(parse(t, source)); got != describe(f) {
				t.Errorf("read as\n%s", got)
			}
		}
	})
	ansi := "\xbc\xbc\xb7\xce\r\n\r\n1 \xa1\xc2 \xbc\xbc\xb7\xce \xa1\xc2 5" // Korean Windows
	if v := parse(t, ansi).Variable("세로"); v == nil || v.Most != 5 {
		t.Errorf("read as %+v", v)
	}
}
