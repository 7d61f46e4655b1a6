package run

import (
	"errors"
	"os"
	"path/filepath"

	"sangeo/internal/text"
)

// TrustVariable, set to 1, agrees for one command to what GiveConsent agrees to for good.
const TrustVariable = "SANGEO_TRUST"

// NeedsConsent is the error for other people's programs that would run unconfined, to which the
// user has not agreed.
type NeedsConsent struct {
	Message text.Message // why, and what is at stake
}

func (e *NeedsConsent) Error() string { return e.Message.Error() }

// In words the message.
func (e *NeedsConsent) In(language text.Language) string { return e.Message.In(language) }

// RequireConsent returns a *NeedsConsent if there is a gap, unless the user has agreed.
func (c Confinement) RequireConsent() error {
	if c.gap == nil || os.Getenv(TrustVariable) == "1" {
		return nil
	}
	if path, err := consentFile(); err == nil {
		if _, err := os.Stat(path); err == nil {
			return nil
		}
	}
	return &NeedsConsent{atStake.With("why", *c.gap)}
}

// GiveConsent remembers that this user agrees.
func GiveConsent() error {
	path, err := consentFile()
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600))
	}
	if err != nil {
		return consentNotKept.With("cause", err, "variable", TrustVariable)
	}
	return nil
}

func consentFile() (string, error) {
	settings, err := os.UserConfigDir()
	return filepath.Join(settings, "sangeo", "run-unconfined"), err
}

var (
	atStake = text.Entry{
		EN: "{why} A problem folder's programs, or a group's, could change or delete your files. Run them only if you trust those who wrote them.",
		KO: "{why} 문제 폴더나 스터디원의 프로그램이 내 파일을 바꾸거나 지울 수도 있습니다. 만든 사람을 믿을 수 있을 때만 실행하세요.",
	}
	consentNotKept = text.Entry{
		EN: "your answer could not be saved ({cause}). Set the variable {variable} to 1 instead.",
		KO: "동의한 내용을 저장하지 못했습니다({cause}). 대신 {variable} 환경 변수를 1로 지정하세요.",
	}
)
