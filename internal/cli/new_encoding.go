package cli

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/korean"

	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

// encodeStarter writes Hangul so that the learner's compiler takes it with no flags. On Korean
// Windows, MSVC reads CP949 unless a byte order mark says otherwise; javac refuses that mark, and
// before Java 18 reads the system's encoding.
func (a *app) encodeStarter(starter, suffix string) []byte {
	if !strings.ContainsFunc(starter, func(r rune) bool { return r > unicode.MaxASCII }) {
		return []byte(starter)
	}
	switch suffix {
	case "cpp":
		return []byte("\ufeff" + starter)
	case "java":
		switch encoding := javaEncoding(); strings.ToUpper(encoding) {
		case "", "UTF-8", "UTF8":
		case "MS949", "X-WINDOWS-949", "EUC-KR":
			if encoded, err := korean.EUCKR.NewEncoder().String(starter); err == nil {
				a.note(msgNewInCP949)
				return []byte(encoded)
			}
		default:
			a.note(msgNewJavacFlag.With("encoding", encoding))
		}
	}
	return []byte(starter)
}

// javaEncoding asks the installed JDK how it reads source files. It is "" if there is none.
func javaEncoding() string {
	ctx, stop := interruptible()
	defer stop()
	system := toolchain.Local()
	jdk, err := system.Find(ctx, toolchain.Java, "")
	if err != nil {
		return ""
	}
	settings, _ := system.Ask(ctx, nil, jdk.Java, "-XshowSettings:properties", "-version")
	_, rest, _ := strings.Cut(settings, " file.encoding = ")
	encoding, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(encoding)
}

var (
	msgNewInCP949 = text.Entry{
		EN: "the file is in CP949, which is what your JDK reads. If its comments look broken, reopen it as CP949 (EUC-KR)",
		KO: "설치된 JDK에 맞춰 CP949로 저장합니다. 편집기에서 주석이 깨져 보이면 CP949(EUC-KR)로 다시 여세요",
	}
	msgNewJavacFlag = text.Entry{
		EN: "your JDK reads files as {encoding}; to compile by hand, use javac -encoding UTF-8",
		KO: "설치된 JDK의 기본 인코딩은 {encoding}입니다. 직접 컴파일할 때는 javac -encoding UTF-8을 쓰세요",
	}
)
